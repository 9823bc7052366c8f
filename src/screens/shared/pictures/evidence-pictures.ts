import type { Art } from '../../../client/media/art/art.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { evidenceRef } from '../../../content/asset-names.js';
import { withoutImageExtension } from '../../../content/base-path.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import type { Ui } from '../../../ui/ui.js';
import type { CourtView, ServerParts } from '../courtroom/parts.js';
import { knownNames } from './name-list.js';
import { openPicturePicker } from './picture-picker.js';
import { drawThumbnail } from './thumbnail.js';

type Context = CourtView & ServerParts<'art' | 'dialogs' | 'redraw'>;

/** In points. Every tile is decoded at this size. */
export const THUMBNAIL = 72;

export function evidenceTile(ui: Ui, area: Rect, art: Art, image: string): void {
  const { painter, theme } = ui;
  painter.fill(area, theme.color.field, theme.radius);
  const picture = drawThumbnail(ui, inset(area, 2), art, evidenceRef(image), { points: THUMBNAIL });
  if (picture === 'missing')
    drawIcon(painter, icons.briefcase, area, theme.color.faint, { size: Math.min(18, area.h - 6) });
}

/** Offers the pictures that are listed, and those in the court record. */
export function pickImage(context: Context, current: string, choose: (name: string) => void): void {
  const { library, session } = context.visit.court;
  const listed = library
    .list('evidence')
    .then(({ files }) => files.filter((file) => withoutImageExtension(file) !== file));
  const inUse = session.evidence.map(({ image }) => image);
  openPicturePicker(context.services, {
    title: t('Choose an image'),
    names: knownNames(context, 'evidence.json', [listed, Promise.resolve(inUse)]),
    cell: { width: 84, aspect: 1 },
    preview: (ui, area, name) => evidenceTile(ui, area, context.art, name),
    current,
    choose,
  });
}
