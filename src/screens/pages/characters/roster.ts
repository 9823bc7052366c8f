import { Memo } from '../../../common/memo.js';
import { SPECTATOR } from '../../../protocol/shared-packets.js';
import { TextEdit } from '../../../ui/text-edit.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { Shelves, type Tile } from './shelves.js';

type Context = ServerParts<'visit' | 'art' | 'dialogs' | 'profile' | 'redraw'>;

/** The state and operations of character select, apart from how it is laid out. A tile's index is its char id. */
export class Roster {
  readonly shelves: Shelves;
  readonly password = new TextEdit();
  hideTaken = false;
  #changing = false;
  readonly #tiles = new Memo<readonly Tile[]>();

  constructor(private readonly context: Context) {
    const { court } = context.visit;
    const folders = new Memo<string[]>();
    this.shelves = new Shelves(context, () => {
      const { characters } = court.session;
      return folders.get([characters], () => characters.map(({ name }) => name));
    });
    court.events.on('character', () => this.cancel());
  }

  get shown(): boolean {
    const { seat, link } = this.context.visit;
    return seat.choosing || (this.#changing && link.online);
  }

  /** Whether there is a courtroom to go back to. */
  get canCancel(): boolean {
    return this.context.visit.court.session.charId !== null;
  }

  get tiles(): readonly Tile[] {
    const { shown } = this.shelves;
    const { taken, charId } = this.context.visit.court.session;
    if (!this.hideTaken) return shown;
    return this.#tiles.get([shown, taken, charId], () =>
      shown.filter(({ index }) => index === charId || !taken[index]),
    );
  }

  open(): void {
    this.#changing = true;
  }

  cancel(): void {
    this.#changing = false;
    this.shelves.query.set('');
  }

  /** A taken slot is asked for all the same: some servers give it to a moderator, or for its password. */
  choose(charId: number): void {
    const { seat, court } = this.context.visit;
    if (charId === court.session.charId) this.cancel();
    else seat.choose(charId, this.password.text);
  }

  spectate(): void {
    this.choose(SPECTATOR);
    this.cancel();
  }
}
