import { dirname, join } from 'node:path';
import { openDemoFile } from '../../../client/replay/demo-file.js';
import { isFitToShare, renameDemo, saveDemo, withoutSharedMark } from '../../../client/replay/saved-demo.js';
import { deleteReplay, findReplays, type SavedReplay } from '../../../client/replay/saved-replays.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { publicPart } from '../../../content/demo-sharing.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { matcher } from '../../../ui/search.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { formatBytes } from '../../../ui/units.js';
import { list } from '../../../ui/widgets/collection.js';
import { buttonItem, flexible } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { caption, emptyState, paragraph } from '../../../ui/widgets/text.js';
import { searchField } from '../../../ui/widgets/text-field.js';
import { asideItem, rowToolItem, tileItem, titledItem } from '../../shared/lists/row-items.js';
import { tellOfSaved } from '../../shared/window/links.js';
import { promptForm } from '../../shared/window/prompt.js';
import type { Services } from '../../shared/window/services.js';
import { replayActions } from './actions.js';
import { openReplay } from './open-replay.js';

const ROW_HEIGHT = 56;
const NOTE_HEIGHT = 32;

/** The recorded demos. It reads the folder whenever it comes into view. */
export class ReplayList {
  readonly #query = new TextEdit();
  #replays: readonly SavedReplay[] | undefined;

  constructor(private readonly services: Services) {}

  draw(ui: Ui, area: Rect): void {
    if (ui.appeared('replays')) void this.#refresh();
    const cut = new Cut(area, space.s);
    const open = (): void => this.services.commands.choose(ui, replayActions.open);
    layRow(ui, cut.top(size.control), [
      flexible(160, (place) => searchField(ui, place, t('Search replays'), this.#query)),
      buttonItem(ui, { label: t('Open a demo'), icon: icons.folder, run: open }),
    ]);
    if (!this.#replays) return;
    if (this.#replays.length === 0) {
      const hint = t('Your visits are recorded here. You can also drop a demo on the window.');
      emptyState(ui, cut.rest, icons.film, t('No replays yet'), hint);
      return;
    }
    const matches = matcher(this.#query.text);
    const shown = this.#replays.filter(({ server, name }) => matches(`${server} ${name}`));
    const total = formatBytes(shown.reduce((sum, { bytes }) => sum + bytes, 0));
    caption(ui, cut.bottom(20), t('Replays: {count} ({size})', { count: shown.length, size: total }));
    if (shown.some(({ name }) => !isFitToShare(name))) {
      const note = t('Your recordings hold private chat. To pass one on, save a copy fit to share.');
      paragraph(ui, cut.top(NOTE_HEIGHT), note, { font: ui.theme.font.small, color: ui.theme.color.muted });
    }
    const { clicked = -1 } = list(ui, cut.rest, t('Replays'), {
      count: shown.length,
      rowHeight: ROW_HEIGHT,
      revision: this.#query.text,
      labelOf: (index) => shown[index]?.name ?? '',
      draw: ({ index, area: row }) => {
        const replay = shown[index];
        if (replay) this.#drawRow(ui, row, replay);
      },
    });
    const chosen = shown[clicked];
    if (chosen) void openReplay(this.services, chosen.path);
  }

  #drawRow(ui: Ui, area: Rect, replay: SavedReplay): void {
    const share = (): void => void this.#change(this.#saveCopy(replay));
    layRow(ui, inset(area, space.s), [
      tileItem(ui, icons.play, { size: 16, filled: true }),
      titledItem(ui, replay.name, replay.server),
      asideItem(ui, formatBytes(replay.bytes), ui.theme.color.muted),
      !isFitToShare(replay.name) &&
        rowToolItem(ui, { label: t('Save a copy fit to share'), icon: icons.copy, run: share }),
      rowToolItem(ui, { label: t('Name this replay'), icon: icons.edit, run: () => this.#askName(replay) }),
      rowToolItem(ui, { label: t('Delete replay'), icon: icons.trash, run: () => this.#askToDelete(replay) }),
    ]);
  }

  #askToDelete({ path, name, server }: SavedReplay): void {
    const question = t('{name} from {server} will be gone for good.', { name, server });
    const remove = (): void => void this.#change(deleteReplay(path));
    this.services.dialogs.confirm(t('Delete this replay?'), question, t('Delete'), remove);
  }

  #askName({ path, name }: SavedReplay): void {
    const { dialogs, drafts } = this.services;
    dialogs.form(
      promptForm(drafts, {
        place: `replay ${path}`,
        title: t('Name this replay'),
        field: t('Name'),
        suggested: withoutSharedMark(name),
        button: t('Rename'),
        answer: (text) => this.#change(renameDemo(path, text)),
      }),
    );
  }

  async #saveCopy({ path, name }: SavedReplay): Promise<void> {
    const { demo } = await openDemoFile(path, this.services.profile.folders.logs);
    tellOfSaved(this.services, await saveDemo(join(dirname(path), name), publicPart(demo), false));
  }

  async #change(change: Promise<void>): Promise<void> {
    await change.catch(this.services.toasts.showError);
    await this.#refresh();
  }

  async #refresh(): Promise<void> {
    this.#replays = await findReplays(this.services.profile.folders.logs);
    this.services.redraw();
  }
}
