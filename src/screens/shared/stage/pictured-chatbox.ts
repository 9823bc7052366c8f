// A chatbox made of pictures, from an AO2 theme or a character's pack.
import { miscImageRef, themeImageRef } from '../../../content/asset-names.js';
import type { AssetRef } from '../../../content/asset-ref.js';
import { findPicture, type FoundPicture } from '../../../content/background.js';
import type { ThemeChoice } from '../../../content/theme-chain.js';
import { Moment } from '../../../court/stage/moment.js';
import type { Chat, Scene } from '../../../court/stage/scene.js';
import type { Painter } from '../../../gfx/painter.js';
import { centered, shift, type Rect } from '../../../common/rect.js';
import { drawText, lineLayout, textWidth } from '../../../gfx/text/draw.js';
import { drawStretched, type Easel } from './easel.js';
import type { ChatboxLook } from './look.js';
import { drawMessage, drawQtMessage } from './message-text.js';
import { drawArrow, drawPanel, unitOf, type Lettering } from './painted-chatbox.js';

/** Finds one of the chatbox's pictures by name. */
export type ChatboxPictures = (name: string) => FoundPicture | undefined;

/** Pictures come from the pack or the theme as a set, so that a pack's box never alternates with the theme's. */
export function chatboxPictures(
  { facts }: Easel,
  theme: ThemeChoice,
  { box, misc }: Chat,
  themed: boolean,
): ChatboxPictures {
  const find = (ref: AssetRef): FoundPicture | undefined => {
    const found = findPicture(facts, ref, 'live');
    return typeof found === 'string' ? undefined : found;
  };
  return (name) => {
    if (name === 'chat')
      return find(box ?? themeImageRef(theme, name)) ?? find(themeImageRef(theme, 'chatbox'));
    const packOnly = name === 'chat_arrow' ? !themed : box !== null;
    return find(packOnly ? miscImageRef(theme, misc, name) : themeImageRef(theme, name, { misc }));
  };
}

/** The box that suits the name, and how much wider it makes the name's place. */
function chooseBox(
  name: string,
  look: ChatboxLook,
  pictures: ChatboxPictures,
): { box: FoundPicture | undefined; extra: number } {
  let chosen = { box: (name === '' ? pictures('chatblank') : undefined) ?? pictures('chat'), extra: 0 };
  const needed = textWidth(name, look.shownameFont) - look.showname.w;
  for (const variant of ['chatmed', 'chatbig']) {
    const box = look.shownameExtraWidth > 0 && needed > chosen.extra ? pictures(variant) : undefined;
    if (!box) break;
    chosen = { box, extra: chosen.extra + look.shownameExtraWidth };
  }
  return chosen;
}

/** A name too long for its place shrinks a little before it is cut. */
function drawShowname(painter: Painter, name: string, area: Rect, look: ChatboxLook): void {
  if (name === '' || area.w <= 0) return;
  const { shownameFont, shownameAlign } = look;
  const fit = Math.max(0.7, Math.min(1, area.w / textWidth(name, shownameFont)));
  const size = fit < 1 ? Math.floor(shownameFont.size * fit) : shownameFont.size;
  const layout = lineLayout(name, { ...shownameFont, size }, area.w);
  const slack = area.w - layout.width;
  const x = area.x + (shownameAlign === 'center' ? slack / 2 : shownameAlign === 'right' ? slack : 0);
  // AO2-Client sets a name from the top of its place, but centres one that has an outline.
  const ascent = look.shownameOutline ? undefined : look.qt?.leadingOf(shownameFont).ascent;
  const drop =
    ascent === undefined ? (area.h - layout.height) / 2 : ascent * shownameFont.size - layout.baseline;
  const at = { x, y: area.y + drop };
  drawText(painter, layout, at, look.shownameColor, { outline: look.shownameOutline });
}

/** Returns when the arrow next moves. `between` draws what goes over the box and under its text. */
export function drawPicturedChatbox(
  easel: Easel,
  { chat, time }: Scene & { chat: Chat },
  viewport: Rect,
  { look, pictures, fontFamily, textScale = 1 }: Lettering & { look: ChatboxLook; pictures: ChatboxPictures },
  between: () => void,
): number {
  const { painter } = easel;
  const shaken = (area: Rect): Rect => shift(area, chat.drift.x * viewport.h, chat.drift.y * viewport.h);
  const name = chat.open ? chat.showname : '';
  const { box, extra } = chooseBox(name, look, pictures);
  if (box) drawStretched(easel, box.ref, 0, shaken(look.box));
  else drawPanel(painter, shaken(look.box), unitOf(viewport));
  drawShowname(painter, name, shaken({ ...look.showname, w: look.showname.w + extra }), look);
  between();

  const moment = new Moment(time);
  if (chat.arrowSince !== null) {
    const arrow = pictures('chat_arrow');
    const area = shaken(look.arrow);
    if (arrow) drawStretched(easel, arrow.ref, moment.looping(arrow.clip, chat.arrowSince), area);
    else drawArrow(painter, centered(area, area.h * 0.6, area.h * 0.7));
  }
  const { messageFont } = look;
  const size = chat.fontSize === undefined ? messageFont.size : chat.fontSize * look.pointSize;
  const font = {
    ...messageFont,
    size: Math.max(1, Math.round(Math.min(size * textScale, look.message.h))),
    family: fontFamily ?? chat.font ?? messageFont.family,
  };
  const { qt, message } = look;
  if (qt) drawQtMessage(painter, chat, message, font, qt.leadingOf(font), qt.margin);
  else drawMessage(painter, chat, message, font);
  return moment.changesAt;
}
