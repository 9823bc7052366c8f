import type { ExportJob } from '../../../client/replay/export-job.js';
import { t } from '../../../common/i18n.js';
import { Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { formatTime } from '../../../ui/units.js';
import { dialog, dialogButtons } from '../../../ui/widgets/dialog.js';
import { progressBar } from '../../../ui/widgets/surfaces.js';
import { label } from '../../../ui/widgets/text.js';

/** Closing it leaves the export running. */
export function progressDialog(ui: Ui, job: ExportJob, name: string): boolean {
  const answer = { closed: false };
  const { fraction, msLeft } = job.progress;
  const dismissed = dialog(ui, t('Exporting'), { width: 480, height: 112 }, (area) => {
    const cut = new Cut(area, space.s);
    dialogButtons(ui, cut, [
      { label: t('Cancel export'), kind: 'danger', run: () => job.cancel() },
      { label: t('Carry on in the background'), run: () => (answer.closed = true) },
    ]);
    label(ui, cut.top(20), name);
    progressBar(ui, cut.top(6), fraction);
    const style = { font: ui.theme.font.small, color: ui.theme.color.muted };
    const left =
      msLeft === undefined ? t('Starting') : t('About {time} left', { time: formatTime(msLeft + 999) });
    label(ui, cut.rest, `${Math.floor(fraction * 100)}%`, style);
    label(ui, cut.rest, left, { ...style, align: 'right' });
  });
  return dismissed || answer.closed;
}
