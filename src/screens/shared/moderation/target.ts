import { argument } from '../../../client/visit/commands/command-line.js';
import { numberOf } from '../../../client/visit/commands/roll-call.js';
import { fullNameOf, peopleOf, type Person } from '../../../client/visit/people.js';
import { t } from '../../../common/i18n.js';
import { Memo } from '../../../common/memo.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { dropdown } from '../../../ui/widgets/dropdown.js';
import { textField } from '../../../ui/widgets/text-field.js';
import type { ServerParts } from '../courtroom/parts.js';

/** Whom a command is about: picked from the list, which fills in their number, or given by number alone. */
export class Target {
  readonly number = new TextEdit();
  /** Why the number is not filled in, or ''. */
  hint = '';
  #person: Person | undefined;
  readonly #stop: (() => void)[];
  readonly #people = new Memo<Person[]>();

  constructor(
    private readonly context: ServerParts<'visit' | 'redraw'>,
    readonly kind: 'id' | 'ipid',
  ) {
    const { events } = context.visit.court;
    // Servers give a leaver's id to the next to arrive.
    this.#stop = [
      events.on('packet', (packet) => {
        if (packet.type === 'PR' && !packet.present && packet.playerId === this.#id) this.#forget();
        if (packet.type === 'CharsCheck' && this.#person?.id === null && !this.#seated(this.#person))
          this.#forget();
      }),
      events.on('link', () => this.#forget()),
    ];
  }

  get value(): string | undefined {
    return argument(this.kind, this.number.text);
  }

  pick(person: Person): void {
    this.#person = person;
    const known = this.kind === 'id' ? person.id : null;
    this.number.set(known === null ? '' : String(known));
    this.hint = known === null ? t('Asking the server…') : '';
    if (known === null) void this.#lookUp(person);
  }

  draw(ui: Ui, area: Rect): void {
    const { session } = this.context.visit.court;
    const people = this.#people.get([session.players, session.taken, session.area], () => peopleOf(session));
    const cut = new Cut(area, space.s);
    const numberPlace = cut.right(88);
    const choices = people.map((person) => ({ value: fullNameOf(person), label: fullNameOf(person) }));
    const current = this.#person ? fullNameOf(this.#person) : '';
    const options = { icon: icons.user, placeholder: current || t('Player') };
    const chosen = dropdown(ui, cut.rest, t('Player'), choices, current, options);
    const picked = chosen === current ? undefined : people.find((person) => fullNameOf(person) === chosen);
    if (picked) this.pick(picked);
    const invalid = this.number.text !== '' && this.value === undefined;
    if (
      textField(ui, numberPlace, this.kind === 'id' ? t('ID') : t('IPID'), this.number, { invalid }).changed
    ) {
      this.#person = undefined;
      this.hint = '';
    }
  }

  close(): void {
    for (const stop of this.#stop) stop();
  }

  /** An IPID stays its owner's after they leave. */
  get #id(): number | undefined {
    return this.kind === 'id' && this.value !== undefined ? Number(this.value) : undefined;
  }

  #seated({ charId }: Person): boolean {
    return this.kind === 'ipid' || this.context.visit.court.session.taken[charId] === true;
  }

  #forget(): void {
    if (this.kind === 'ipid' || this.number.text === '') return;
    this.#person = undefined;
    this.number.set('');
    this.hint = t('That player has left.');
  }

  async #lookUp(person: Person): Promise<void> {
    const { visit, services } = this.context;
    const found = await numberOf(visit, person, this.kind);
    if (this.#person !== person) return;
    this.number.set(found === undefined ? '' : String(found));
    this.hint =
      found === undefined ? t('Their number is unclear. Type it from the server’s list of who is here.') : '';
    services.redraw();
  }
}
