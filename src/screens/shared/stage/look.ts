import type { Rect } from '../../../common/rect.js';
import type { Leading } from '../../../content/theme/face-measures.js';
import type { ThemeChoice } from '../../../content/theme-chain.js';
import type { Color } from '../../../gfx/color.js';
import type { TextOptions } from '../../../gfx/text/draw.js';
import type { Align } from '../../../gfx/text/layout.js';
import type { Font } from '../../../gfx/text/word.js';

/** Where a chatbox made of pictures puts its parts. Rectangles are in points, in the same space as the viewport. */
export interface ChatboxLook {
  readonly box: Rect;
  readonly showname: Rect;
  readonly shownameFont: Font;
  readonly shownameColor: Color;
  readonly shownameAlign: Align;
  readonly shownameOutline?: TextOptions['outline'];
  /** What `chatmed` adds to the showname's width; `chatbig` adds twice this. */
  readonly shownameExtraWidth: number;
  readonly message: Rect;
  readonly messageFont: Font;
  /** Under an AO2 theme, text is set as Qt sets it: by its face's own measures, inside a margin. */
  readonly qt?: { readonly margin: number; readonly leadingOf: (font: Font) => Leading };
  /** The font size that one point of a character's `chat_size` comes to. */
  readonly pointSize: number;
  readonly arrow: Rect;
  /** The box stays up while nobody speaks. */
  readonly alwaysShow: boolean;
}

/** What an AO2 theme says of the stage. */
export interface StageLook {
  /** Where the chatbox's pictures are found. */
  readonly theme: ThemeChoice;
  /** `misc` is the speaker's pack, which may move and reletter the box. */
  chatbox(misc: string): ChatboxLook;
  /** Draws what shows where the scene leaves a gap, in place of black. */
  readonly behind?: () => void;
  readonly evidence: Readonly<Record<'left' | 'right', Rect>>;
}
