import { runTool } from '../../../client/visit/commands/tools.js';
import { askServer } from '../../../client/visit/link/answers.js';
import type { Visit } from '../../../client/visit/visit.js';
import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { findScenery } from '../../../content/background.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import type { Ui } from '../../../ui/ui.js';
import type { CourtView, ServerParts } from '../../shared/courtroom/parts.js';
import { knownNames, type NameList } from '../../shared/pictures/name-list.js';
import { openPicturePicker } from '../../shared/pictures/picture-picker.js';
import { drawThumbnail } from '../../shared/pictures/thumbnail.js';

type Context = ServerParts<'visit' | 'art' | 'dialogs' | 'redraw'>;

export const BACKGROUND_CELL = { width: 152, aspect: 4 / 3 };

export function openBackgroundPicker(context: Context, seen: ReadonlySet<string>): void {
  const { visit, services } = context;
  const { library, session } = visit.court;
  const listed = library.list('background').then(({ folders }) => folders);
  const names = knownNames(context, 'backgrounds.json', [
    listed,
    Promise.resolve([session.background, ...seen]),
  ]);
  const ask = {
    label: t('Ask the server'),
    disabled: false,
    run(): void {
      ask.disabled = true;
      void names.gather(askForBackgrounds(visit, names));
    },
  };
  openPicturePicker(services, {
    title: t('Change background'),
    names,
    current: session.background,
    cell: BACKGROUND_CELL,
    extra: session.dialect.listsBackgrounds ? ask : undefined,
    preview: (ui, area, name) => drawBackground(ui, area, context, name),
    choose: (text) => runTool(visit, 'background', { text }),
  });
}

/** KFO-Server lists its categories, and then each category's backgrounds, a name a line under a heading. */
async function askForBackgrounds(visit: Visit, names: NameList): Promise<string[]> {
  const listing = async (line: string, heading: string): Promise<string[]> =>
    (await askServer(visit, line, (text) => text.startsWith(heading)))?.split('\n').slice(1) ?? [];
  for (const category of await listing('/bgs', 'Available Categories:')) {
    await names.gather(listing(`/bgs ${category}`, `Backgrounds in Category '${category}':`));
  }
  return [];
}

export function drawBackground(
  ui: Ui,
  area: Rect,
  { art, visit }: CourtView & ServerParts<'art'>,
  name: string,
): void {
  const { painter, theme } = ui;
  painter.fill(area, theme.color.field, 2);
  const scenery = findScenery(visit.court.library, name, 'wit', 'speculative');
  if (scenery === 'missing') drawIcon(painter, icons.image, area, theme.color.faint);
  if (typeof scenery !== 'string')
    drawThumbnail(ui, area, art, scenery.scene.ref, { points: BACKGROUND_CELL.width });
}
