import type { Progress } from '../../assets/asset-types.js';
import type { Library } from '../../assets/library.js';
import { t } from '../../ui/i18n.js';
import { drawIcon, icons } from '../../ui/icons.js';
import { Cut, middle } from '../../ui/layout.js';
import { size, space } from '../../ui/theme.js';
import type { Ui } from '../../ui/ui.js';
import { mebibytes } from '../../ui/units.js';
import { iconButton } from '../../ui/widgets/button.js';
import { progressBar } from '../../ui/widgets/surfaces.js';
import type { Services } from '../services.js';
import { settingsActions } from '../settings/actions.js';
import { missingDialog } from './missing-dialog.js';
import { MissingFiles } from './missing-files.js';

/** A load that ends sooner is never shown. */
const SHOW_AFTER_MS = 500;
/** Bridges the gaps between the loads of one busy spell. */
const LINGER_MS = 600;
const PROGRESS_WIDTH = 64;

/** Gives what draws one tab's download progress and missing files. It cuts what it needs off the strip's right. */
export function downloadsOf(
  { commands, dialogs }: Pick<Services, 'commands' | 'dialogs'>,
  library: Library,
): (ui: Ui, strip: Cut) => void {
  const missing = new MissingFiles(library);
  return (ui, strip) => {
    const progress = library.progress();
    const count = missing.list(ui).length;
    const mark = { tint: ui.theme.color.faint, tooltip: t('Missing files: {count}', { count }) };
    const clicked =
      count > 0 &&
      iconButton(ui, middle(strip.right(size.small), size.small), t('Missing files'), icons.alert, mark);
    if (commands.invoked(ui, settingsActions.missing) || clicked)
      dialogs.open((inner) => missingDialog(inner, missing));
    if (worthShowing(ui, progress.pending > 0)) drawProgress(ui, strip, progress);
  };
}

function worthShowing(ui: Ui, busy: boolean): boolean {
  const spell = ui.state('download spell', () => ({ showAt: Infinity, hideAt: Infinity }));
  const shown = ui.now >= spell.showAt;
  if (busy) {
    spell.showAt = Math.min(spell.showAt, ui.now + SHOW_AFTER_MS);
    spell.hideAt = Infinity;
    if (!shown) ui.requestFrame(spell.showAt);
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

function drawProgress(ui: Ui, strip: Cut, { pending, received, expected }: Progress): void {
  const { color } = ui.theme;
  const area = strip.right(PROGRESS_WIDTH);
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
