import { fitted, NO_RECT, type Point, rect, type Rect, union } from '../../../common/rect.js';
import type { Box } from '../../../content/theme/design.js';
import { PIXELS_PER_POINT } from '../../../content/theme/fonts.js';
import { knownThemeFiles } from '../../../content/theme/theme-files.js';
import { BLACK } from '../../../gfx/color.js';
import { opaque } from '../../../ui/color.js';
import type { ChatboxLook, StageLook } from '../stage/look.js';
import { Skin } from './skin.js';

/** Qt keeps a margin around the text of a text box. */
const TEXT_MARGIN = 4;

/** Where a box lies on screen, given where the corner that it is measured from does. */
export function scaled(box: Box | undefined, origin: Point, scale: number): Rect {
  return box
    ? rect(origin.x + box.x * scale, origin.y + box.y * scale, box.w * scale, box.h * scale)
    : NO_RECT;
}

/** The theme as a speaker's chatbox pack amends it. */
function withPack(skin: Skin, misc: string): Skin {
  const files = misc === '' ? 'pending' : knownThemeFiles(skin.facts, skin.choice, misc);
  return files === 'pending'
    ? skin
    : new Skin(skin.choice, { ...files, sheet: undefined }, skin.facts, skin.families);
}

function chatboxLook(skin: Skin, origin: Point, scale: number): ChatboxLook {
  const { design } = skin;
  const box = scaled(design.box('ao2_chatbox'), origin, scale);
  const part = (key: string): Rect => scaled(design.box(key), box, scale);
  const [name, message] = [skin.lettering('showname'), skin.lettering('message')];
  return {
    box,
    showname: part('showname'),
    shownameFont: skin.font(name, scale),
    shownameColor: name.color === undefined ? BLACK : opaque(name.color),
    shownameAlign: design.shownameAlign,
    shownameOutline: name.outline && { width: name.outline.width * scale, color: opaque(name.outline.color) },
    shownameExtraWidth: (design.integer('showname_extra_width') ?? 0) * scale,
    message: part('message'),
    messageFont: skin.font(message, scale),
    qt: { margin: TEXT_MARGIN * scale, leadingOf: (font) => skin.leadingOf(font) },
    pointSize: PIXELS_PER_POINT * scale,
    arrow: part('chat_arrow'),
    alwaysShow: design.flag('chatbox_always_show'),
  };
}

/** `origin` is where the corner of the theme's courtroom lies. */
export function stageLook(skin: Skin, origin: Point, scale: number): StageLook {
  const { design } = skin;
  const viewport = scaled(design.box('viewport'), origin, scale);
  return {
    theme: skin.choice,
    chatbox: (misc) => chatboxLook(withPack(skin, misc), origin, scale),
    evidence: {
      left: scaled(design.box('left_evidence_icon'), viewport, scale),
      right: scaled(design.box('right_evidence_icon'), viewport, scale),
    },
  };
}

/** For a viewport shown without the rest of the theme. Undefined if the theme's chatbox lies outside its own. */
export function viewportLook(skin: Skin | undefined, viewport: Rect): StageLook | undefined {
  const [own, chatbox] = [skin?.design.box('viewport'), skin?.design.box('ao2_chatbox')];
  if (!skin || !own || !chatbox) return undefined;
  const across = chatbox.x >= own.x && chatbox.x + chatbox.w <= own.x + own.w;
  if (!across || chatbox.y < own.y || chatbox.y + chatbox.h > own.y + own.h) return undefined;
  const scale = Math.min(viewport.w / own.w, viewport.h / own.h);
  const x = viewport.x + viewport.w / 2 - (own.x + own.w / 2) * scale;
  return stageLook(skin, { x, y: viewport.y + viewport.h - (own.y + own.h) * scale }, scale);
}

/** A theme's viewport and chatbox as large as they fit in `area`, wherever its chatbox lies. */
export function wholeStage(skin: Skin | undefined, area: Rect): { viewport: Rect; look?: StageLook } {
  const own = skin?.design.box('viewport');
  if (!skin || !own) return { viewport: fitted(area, 4, 3) };
  const both = union(own, skin.design.box('ao2_chatbox') ?? own);
  const place = fitted(area, both.w, both.h);
  const scale = place.w / both.w;
  const origin = { x: place.x - both.x * scale, y: place.y - both.y * scale };
  return { viewport: scaled(own, origin, scale), look: stageLook(skin, origin, scale) };
}
