import { t } from '../../../common/i18n.js';
import { inset, rect, type Rect } from '../../../common/rect.js';
import type { Known } from '../../../content/asset-ref.js';
import { spriteFit } from '../../../content/char-ini.js';
import { Moment } from '../../../court/stage/moment.js';
import { layer } from '../../../court/stage/view.js';
import { NO_OFFSET, type Offset } from '../../../protocol/ic-message.js';
import { Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { placeBeside } from '../../../ui/widgets/popover.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import { label } from '../../../ui/widgets/text.js';
import type { CourtView, ServerParts } from '../courtroom/parts.js';
import { drawLayers } from '../stage/easel.js';

export type PreviewContext = CourtView & ServerParts<'art'>;

export interface Pose {
  /** A character folder. */
  readonly character: string;
  /** A sprite's name. Without one, it is the character's first emote. */
  readonly emote?: string;
  /** A talking pose moves; any other is a still. */
  readonly talking?: boolean;
  readonly flip?: boolean;
  readonly offset?: Offset;
}

/** Sweeping the pointer across a grid must not download every sprite on the way. */
const REST_MS = 180;
const STAGE = { width: 224, height: 168 };
const CAPTION = 24;

/** Draws a character as the stage would in a viewport of this size. */
export function drawPose(ui: Ui, area: Rect, { art, visit }: PreviewContext, pose: Pose): Known<'shown'> {
  const { props, library } = visit.court;
  const { character, talking = false, flip = false, offset = NO_OFFSET } = pose;
  if (pose.emote === undefined && !props.knowsCharacter(character)) return 'pending';
  const ini = props.character(character);
  const emote = pose.emote ?? ini.emotes[0]?.sprite ?? 'normal';
  const preferred = props.sprite(character, emote, talking ? 'talking' : 'idle');
  const found =
    preferred === 'missing' ? props.sprite(character, emote, talking ? 'idle' : 'talking') : preferred;
  if (typeof found === 'string') return found;
  const easel = { painter: ui.painter, art, facts: library };
  const fit = { ...spriteFit(ini, emote), flip, offset };
  ui.animate(() => {
    const moment = new Moment(ui.now);
    const frame = talking ? moment.looping(found.clip, 0) : 0;
    drawLayers(easel, [layer('partner', found, frame, fit)], area, 'auto');
    return moment.changesAt;
  });
  return 'shown';
}

/** Draws the scenery of a side, with `drawCast` between the scene and the desk. */
export function drawSet(
  ui: Ui,
  area: Rect,
  { art, visit }: PreviewContext,
  side: string,
  drawCast: () => void,
): void {
  const { court } = visit;
  const easel = { painter: ui.painter, art, facts: court.library };
  const scenery = court.props.scenery({ background: court.session.background, side });
  ui.painter.fill(area, ui.theme.color.field);
  if (typeof scenery === 'string') {
    drawCast();
    return;
  }
  const { design, view, scene, desk } = scenery;
  const { width, height } = scene.clip;
  const drift = { x: view.origin === undefined ? 0 : (width / 2 - view.origin) / height, y: 0 };
  const fit = { scaling: design.scaling, stretch: design.stretch && view.origin === undefined, drift };
  // The roles `scene` and `desk` would displace the pictures that the real stage holds.
  drawLayers(easel, [layer('effect', scene, 0, fit)], area, 'auto');
  drawCast();
  if (typeof desk !== 'string') drawLayers(easel, [layer('effect', desk, 0, fit)], area, 'auto');
}

/**
 * A card beside `anchor` in which a character talks. Call it while its cell is hovered. It takes no input,
 * and waits for the pointer to rest before it asks for anything.
 */
export function spritePreview(
  ui: Ui,
  anchor: Rect,
  context: PreviewContext,
  pose: Pose,
  caption: string,
): void {
  if (!ui.lasted(`preview ${pose.character} ${pose.emote ?? ''}`, REST_MS)) return;
  const [width, height] = [STAGE.width + space.s, STAGE.height + space.s + CAPTION];
  const card = placeBeside(ui.bounds, { ...anchor, x: anchor.x + (anchor.w - width) / 2 }, width, height);
  const { color, font, radius } = ui.theme;
  ui.overlay('float', () => {
    ui.painter.shadow(rect(card.x, card.y + 4, card.w, card.h), 0x00000070, 14);
    panel(ui, card, color.raised);
    const cut = new Cut(inset(card, space.xs));
    label(ui, inset(cut.bottom(CAPTION), space.xs, 0), caption, { font: font.smallStrong, align: 'center' });
    ui.painter.fill(cut.rest, color.field, radius);
    const state = drawPose(ui, cut.rest, context, { talking: true, ...pose });
    if (state === 'shown') return;
    const note = state === 'pending' ? t('Loading…') : t('No sprite');
    label(ui, cut.rest, note, { font: font.small, color: color.faint, align: 'center' });
  });
}
