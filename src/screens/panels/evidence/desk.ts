import { inventoryOf } from '../../../client/evidence/inventory.js';
import { CourtShelf, privateShelf, type Shelf } from '../../../client/evidence/shelves.js';
import { t } from '../../../common/i18n.js';
import { sameEvidence, type ListedEvidence } from '../../../court/session/evidence.js';
import type { Evidence } from '../../../protocol/shared-packets.js';
import type { Ui } from '../../../ui/ui.js';
import { typeInCharacter } from '../../shared/actions/type-in-character.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { pinToNotebook } from '../../shared/log/pinning.js';
import { EvidenceEditor } from './editor.js';
import { loadInventory, saveInventory } from './inventory-dialogs.js';
import { Selection } from './selection.js';
import { UnfinishedEvidence } from './unfinished.js';

type Context = ServerParts<
  'visit' | 'art' | 'notebook' | 'reveal' | 'commands' | 'dialogs' | 'profile' | 'redraw' | 'toasts'
>;

export type ShelfName = 'court' | 'private';

/** What a player can do with evidence, however it is drawn. */
export class EvidenceDesk {
  readonly selection = new Selection();
  readonly unfinished: UnfinishedEvidence;
  /** The player has gone back to the record, and left the editor open. */
  editorAside = false;
  #editors: EvidenceEditor[] = [];
  readonly #court: CourtShelf;
  #private: Shelf | undefined;
  #shown: ShelfName = 'court';
  #copying = false;

  constructor(readonly context: Context) {
    this.#court = new CourtShelf(context.visit);
    this.unfinished = new UnfinishedEvidence(
      context,
      (name) => this.#shelfNamed(name),
      (editor) => this.open(editor),
    );
    context.visit.court.events.on('area', () => {
      if (this.#shown === 'court') this.selection.select(undefined);
    });
  }

  get shown(): ShelfName {
    return this.#shown;
  }

  get shelf(): Shelf {
    return this.#shelfNamed(this.#shown);
  }

  get selected(): ListedEvidence | undefined {
    return this.selection.in(this.shelf.items);
  }

  /** The newest that is still open. Those before it wait, with their text. */
  get editor(): EvidenceEditor | undefined {
    return this.#editors.findLast(({ status }) => status !== 'closed');
  }

  /** What goes with the player's next line. */
  get presented(): ListedEvidence | undefined {
    const { evidence } = this.context.visit.speech.draft;
    return evidence === null ? undefined : this.#court.items.find(({ index }) => index === evidence);
  }

  /** Whether a change to this item is the echo of the player's own. */
  isOwn({ name }: Evidence): boolean {
    return this.#court.awaited.has(name);
  }

  show(shelf: ShelfName): void {
    if (shelf !== this.#shown) this.selection.select(undefined);
    this.#shown = shelf;
  }

  /** Attaches a court item to the next line, and hands the keyboard to the chat input; or takes it off. */
  togglePresent(ui: Ui, item: ListedEvidence): void {
    const { visit, services } = this.context;
    const attaching = this.presented !== item;
    visit.speech.edit({ evidence: attaching ? item.index : null });
    if (attaching) services.commands.choose(ui, typeInCharacter);
  }

  add(): void {
    this.open(new EvidenceEditor(this.shelf));
  }

  edit(item: ListedEvidence): void {
    this.open(new EvidenceEditor(this.shelf, item));
  }

  open(editor: EvidenceEditor): void {
    this.#editors = [
      ...this.#editors.filter((it) => it !== editor && it.status !== 'closed' && it.edited),
      editor,
    ];
    this.editorAside = false;
    this.context.reveal('evidence');
  }

  pin({ name, description, image }: Evidence): void {
    pinToNotebook(this.context, { kind: 'evidence', title: name, text: description, image });
  }

  remove(item: ListedEvidence): void {
    const { shelf } = this;
    const text =
      shelf === this.#court
        ? t('{name} will leave the court record for everybody.', { name: item.name })
        : t('{name} will leave your private evidence.', { name: item.name });
    this.context.services.dialogs.confirm(t('Delete this evidence?'), text, t('Delete'), () =>
      shelf.remove(item),
    );
  }

  /** Whether the items in view are carried, and so can be left in the area. */
  get droppable(): boolean {
    return this.#shown === 'court' && this.#court.droppable;
  }

  drop(item: ListedEvidence): void {
    this.#court.drop(item);
  }

  /** The item that a move would change places with, if it can move that way. */
  neighbour(item: ListedEvidence, step: -1 | 1): ListedEvidence | undefined {
    const { items, reorderable } = this.shelf;
    return reorderable ? items[items.indexOf(item) + step] : undefined;
  }

  move(item: ListedEvidence, step: -1 | 1): void {
    const other = this.neighbour(item, step);
    if (other) this.shelf.swap(item, other);
  }

  /** Copies items of the shelf in view to the other one, leaving out those that it already has. */
  copyAcross(items: readonly Evidence[]): void {
    void (this.#shown === 'court' ? this.#keep(items) : this.#submit(items));
  }

  load(): void {
    void loadInventory(this.context.services).then((loaded) => {
      if (!loaded) return;
      this.show('private');
      this.context.reveal('evidence');
      this.context.services.redraw();
    });
  }

  save(): void {
    void saveInventory(this.context.services);
  }

  #shelfNamed(name: ShelfName): Shelf {
    if (name === 'court') return this.#court;
    return (this.#private ??= privateShelf(inventoryOf(this.context.services)));
  }

  async #keep(items: readonly Evidence[]): Promise<void> {
    const { services } = this.context;
    const inventory = inventoryOf(services);
    await inventory.settled;
    const fresh = notAmong(items, inventory.items);
    inventory.add(fresh);
    const text = t('Copied to your private evidence: {count}', { count: fresh.length });
    services.toasts.show(fresh.length > 0 ? text : t('Your private evidence already has that.'));
  }

  /** One at a time, so that a case of any size fits the sender's queue, and a refusal or a move stops it. */
  async #submit(items: readonly Evidence[]): Promise<void> {
    const { services, visit } = this.context;
    if (this.#copying) {
      services.toasts.show(t('Evidence is still being copied to the court.'));
      return;
    }
    const fresh = notAmong(items, this.#court.items);
    if (fresh.length === 0) {
      services.toasts.show(t('The court record already has that.'));
      return;
    }
    const { area } = visit.court.session;
    this.#copying = true;
    let count = 0;
    for (const item of fresh) {
      const { session } = visit.court;
      if (session.area !== area || !(await this.#court.add(item))) break;
      count += 1;
    }
    this.#copying = false;
    if (count === fresh.length) {
      services.toasts.show(t('Copied to the court: {count}', { count }), { tone: 'success' });
      return;
    }
    const text = t('The court took {count} of {total}. Its record may be full, or kept by a CM.', {
      count,
      total: fresh.length,
    });
    services.toasts.show(text, { tone: 'warning' });
  }
}

function notAmong(items: readonly Evidence[], others: readonly Evidence[]): Evidence[] {
  return items.filter((item) => !others.some((other) => sameEvidence(item, other)));
}
