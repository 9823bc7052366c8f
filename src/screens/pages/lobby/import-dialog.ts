import { readInstall } from '../../../client/ao2-install/install.js';
import { partsOf, type Part } from '../../../client/ao2-install/parts.js';
import type { PhoneBook } from '../../../client/profile/phone-book.js';
import { t } from '../../../common/i18n.js';
import { shortened } from '../../../common/long-lines.js';
import type { Rect } from '../../../common/rect.js';
import { Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { checkbox } from '../../../ui/widgets/checkbox.js';
import { scrollArea } from '../../../ui/widgets/scroll.js';
import { paragraph } from '../../../ui/widgets/text.js';
import { pickFolder, type PickServices } from '../../shared/files/pick.js';
import type { Services } from '../../shared/window/services.js';

const PROBLEMS_SHOWN = 20;
const TEXT_SHOWN = 400;

/** Asks for an AO2-Client folder, shows what is in it, and imports what the player leaves ticked. */
export async function importFromAo2(
  services: PickServices & Pick<Services, 'settings' | 'toasts'>,
  book: PhoneBook,
): Promise<void> {
  const { dialogs, settings, toasts } = services;
  const folder = await pickFolder(services, { title: t('Choose your AO2-Client folder') });
  if (folder === undefined) return;
  const [install] = await Promise.all([readInstall(folder), book.ready]);
  const parts = partsOf(install, settings, book);
  const ticked = new Set(parts);
  let height = 0;
  dialogs.form({
    title: t('Import from AO2-Client'),
    width: 520,
    get height() {
      return height;
    },
    button: t('Import'),
    draw(ui, rows) {
      if (ui.appeared('focus')) ui.focusOn(t('Import'));
      scrollArea(
        ui,
        rows.rest,
        t('What was found'),
        (page) => (height = drawFindings(ui, page, parts, ticked, install.problems)),
      );
      return false;
    },
    ready: () => ticked.size > 0,
    submit() {
      for (const part of ticked) part.apply();
      toasts.show(t('Imported from {path}.', { path: install.base }));
      return true;
    },
  });
}

function drawFindings(
  ui: Ui,
  page: Rect,
  parts: readonly Part[],
  ticked: Set<Part>,
  problems: readonly string[],
): number {
  const { color, font } = ui.theme;
  const cut = new Cut(page);
  const write = (text: string, indent: number, ink: number): void => {
    const place = { ...cut.rest, x: page.x + indent, w: page.w - indent };

    cut.top(paragraph(ui, place, shortened(text, TEXT_SHOWN), { font: font.small, color: ink }), space.s);
  };
  write(
    t('Nothing has changed yet. Art and themes are used where they are, so keep that folder.'),
    0,
    color.muted,
  );
  for (const part of parts) {
    if (checkbox(ui, cut.top(24), part.label, ticked.has(part))) ticked.add(part);
    else ticked.delete(part);
    write(part.found, 24, color.muted);
  }
  for (const problem of problems.slice(0, PROBLEMS_SHOWN)) write(problem, 0, color.danger);
  if (problems.length > PROBLEMS_SHOWN)
    write(t('And {count} more.', { count: problems.length - PROBLEMS_SHOWN }), 0, color.danger);
  return cut.rest.y - page.y;
}
