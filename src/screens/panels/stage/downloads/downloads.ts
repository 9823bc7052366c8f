import type { Progress } from '../../../../assets/asset-types.js';
import type { Library } from '../../../../assets/library.js';
import { t } from '../../../../common/i18n.js';
import type { Rect } from '../../../../common/rect.js';
import { drawIcon, icons } from '../../../../ui/icons.js';
import { Cut, middle } from '../../../../ui/layout.js';
import { size, space } from '../../../../ui/theme.js';
import type { Ui } from '../../../../ui/ui.js';
import { mebibytes } from '../../../../ui/units.js';
import { fixed, toolItem } from '../../../../ui/widgets/items.js';
import type { Item } from '../../../../ui/widgets/rows.js';
import { progressBar } from '../../../../ui/widgets/surfaces.js';
import { settingsActions } from '../../../shared/actions/settings-actions.js';
import { blockNotice } from '../../../shared/window/block-notice.js';
import type { Services } from '../../../shared/window/services.js';
import { missingDialog } from './missing-dialog.js';
import { MissingFiles } from './missing-files.js';

/** A load that ends sooner is never shown. */
const SHOW_AFTER_MS = 500;
/** Bridges the gaps between the loads of one busy spell. */
const LINGER_MS = 600;
/** Bytes arrive unannounced. */
const PROGRESS_EVERY_MS = 250;
const PROGRESS_WIDTH = 64;

/** One tab's download progress and missing files. */
export class Downloads {
  readonly #missing: MissingFiles;

  constructor(
    private readonly services: Pick<Services, 'commands' | 'dialogs'>,
    private readonly library: Library,
  ) {
    this.#missing = new MissingFiles(library);
  }

  offer(ui: Ui): void {
    if (this.services.commands.invoked(ui, settingsActions.missing)) this.#listMissing();
  }

  /** The marks that have something to say. */
  items(ui: Ui): Item[] {
    const count = this.#missing.list(ui).length;
    const progress = this.library.progress();
    const items: Item[] = [];
    const { block, origin } = this.library;
    const blocked = block !== undefined && origin !== undefined;
    if (blocked || count > 0) {
      const { danger, faint } = ui.theme.color;
      const look = blocked
        ? { label: t('Downloads are blocked'), tint: danger, tooltip: blockNotice(new URL(origin).host) }
        : { label: t('Missing files'), tint: faint, tooltip: t('Missing files: {count}', { count }) };
      const spec = { ...look, icon: icons.alert, run: () => this.#listMissing() };
      items.push(toolItem(ui, spec, { size: size.small, height: size.small, leaves: undefined }));
    }
    if (worthShowing(ui, progress.pending > 0))
      items.push(fixed(PROGRESS_WIDTH, (area) => drawProgress(ui, area, progress), { leaves: 'quietly' }));
    return items;
  }

  #listMissing(): void {
    this.services.dialogs.open((ui) => missingDialog(ui, this.#missing));
  }
}

function worthShowing(ui: Ui, busy: boolean): boolean {
  const spell = ui.state('download spell', () => ({ showAt: Infinity, hideAt: Infinity }));
  const shown = ui.now >= spell.showAt;
  if (busy) {
    spell.showAt = Math.min(spell.showAt, ui.now + SHOW_AFTER_MS);
    spell.hideAt = Infinity;
    ui.requestFrame(shown ? ui.now + PROGRESS_EVERY_MS : spell.showAt);
    return shown;
  }
  spell.hideAt = Math.min(spell.hideAt, ui.now + LINGER_MS);
  if (shown && ui.now < spell.hideAt) {
    ui.requestFrame(spell.hideAt);
    return true;
  }
  spell.showAt = Infinity;
  return false;
}

function drawProgress(ui: Ui, area: Rect, { pending, received, expected }: Progress): void {
  const { color } = ui.theme;
  const fraction = pending === 0 ? 1 : expected > 0 ? received / expected : 0;
  const tooltip = t('Files to come: {pending}. {received} of {expected} so far.', {
    pending,
    received: mebibytes(received),
    expected: mebibytes(expected),
  });
  ui.widget(area, { role: 'surface', label: t('Downloading'), value: fraction, tooltip });
  const cut = new Cut(area, space.xs);
  drawIcon(ui.painter, icons.download, cut.left(14), color.muted, { size: 14 });
  progressBar(ui, middle(cut.rest, 4), fraction, color.info);
}
