import { rect, type Rect } from '../../../common/rect.js';
import { textRef } from '../../../content/asset-names.js';
import type { AssetRef, Facts } from '../../../content/asset-ref.js';
import { parseRgb } from '../../../content/text-colors.js';
import { IniChain } from '../../../content/theme-chain.js';
import type { Chat } from '../../../court/stage/scene.js';
import { opaque } from '../../../ui/color.js';
import type { ChatboxLook } from './look.js';
import { unitOf, type Lettering } from './painted-chatbox.js';

/** Characters name this pack to mean "nothing special", so it does not displace the built-in box. */
const PLAIN_PACK = 'default';

/** The layout that packs are drawn for unless they bring their own. The parts are relative to the box. */
const STOCK = {
  ao2_chatbox: rect(0, 114, 256, 78),
  showname: rect(1, 0, 46, 15),
  message: rect(10, 16, 232, 57),
  chat_arrow: rect(240, 62, 11, 9),
};
/** Qt's points are a third larger than its pixels, and its usual faces run narrower than ours. */
const POINT = 1.15;
/** Width over height of the pictures that are drawn for the stock layout. */
const STOCK_SHAPES = { least: 2.7, most: 4 };

function readRect(value: string | undefined): Rect | undefined {
  const [x = NaN, y = NaN, w = NaN, h = NaN] = value?.split(',').map(Number) ?? [];
  return Number.isFinite(x + y + w + h) && w > 0 && h > 0 ? rect(x, y, w, h) : undefined;
}

function suitsStock(facts: Facts, picture: AssetRef): boolean {
  const clip = facts.clip(picture, 'live');
  const shape = typeof clip === 'string' ? 0 : clip.width / clip.height;
  return shape >= STOCK_SHAPES.least && shape <= STOCK_SHAPES.most;
}

/**
 * Fits a character's chatbox pack to the foot of the viewport, for when no AO2 theme gives it a place. A pack
 * drawn for some other theme's layout has no look, since nothing says where its name plate is.
 */
export function packLook(
  facts: Facts,
  { misc, box: picture }: Chat,
  viewport: Rect,
  lettering: Lettering,
): ChatboxLook | undefined {
  if (!picture || misc.toLowerCase() === PLAIN_PACK) return undefined;
  const read = (file: string): IniChain => IniChain.read(facts, [textRef(`misc/${misc}/${file}`)], 'live');
  const [design, fonts] = [read('courtroom_design.ini'), read('courtroom_fonts.ini')];
  const source = readRect(design.get('ao2_chatbox')) ?? STOCK.ao2_chatbox;
  if (design.files.length === 0 && !suitsStock(facts, picture)) return undefined;
  const width = 256 * unitOf(viewport);
  const scale = width / source.w;
  const height = source.h * scale;
  const box = rect(viewport.x + (viewport.w - width) / 2, viewport.y + viewport.h - height, width, height);
  const part = (key: keyof typeof STOCK): Rect => {
    const own = readRect(design.get(key));
    const [{ x, y, w, h }, sx, sy] = own
      ? [own, scale, scale]
      : [STOCK[key], box.w / STOCK.ao2_chatbox.w, box.h / STOCK.ao2_chatbox.h];
    return rect(box.x + x * sx, box.y + y * sy, w * sx, h * sy);
  };
  const size = (key: string, stock: number): number => {
    const points = Number(fonts.get(key));
    return Math.round(POINT * (points > 0 && points < 200 ? points * scale : (stock * width) / 256));
  };
  const align = design.get('showname_align') ?? 'center';
  return {
    box,
    showname: part('showname'),
    shownameFont: { size: size('showname', 7), family: lettering.fontFamily ?? fonts.get('showname_font') },
    shownameColor: opaque(parseRgb(fonts.get('showname_color')) ?? 0xffffff),
    shownameAlign: align === 'center' || align === 'right' ? align : 'left',
    shownameExtraWidth: (Number(design.get('showname_extra_width') ?? 24) || 0) * scale,
    message: part('message'),
    messageFont: { size: size('message', 9), family: fonts.get('message_font') },
    pointSize: POINT * scale,
    arrow: part('chat_arrow'),
    alwaysShow: false,
  };
}
