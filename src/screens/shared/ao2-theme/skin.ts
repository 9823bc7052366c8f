import type { AssetRef, Facts } from '../../../content/asset-ref.js';
import type { ThemeChoice } from '../../../content/theme-chain.js';
import { Design } from '../../../content/theme/design.js';
import type { Leading } from '../../../content/theme/face-measures.js';
import { readFont, type ThemeFont } from '../../../content/theme/fonts.js';
import { parseStyleSheet, styleOf, type Style, type StyleSheet } from '../../../content/theme/style-sheet.js';
import { widgetImageRef, type ThemeFiles } from '../../../content/theme/theme-files.js';
import type { Color } from '../../../gfx/color.js';
import type { Font } from '../../../gfx/text/word.js';
import { opaque } from '../../../ui/color.js';
import { leadingOf } from './font-files.js';
import { QT_CLASSES, QT_STYLES, type WidgetKind } from './qt-widgets.js';

/** Qt's usual 9 points. */
const USUAL_SIZE = 12;
/** Our face stands in for one that is not installed, and runs wider than those that themes were made for. */
const STAND_IN = 0.92;
/** Arial's, which is what most themes were made with. */
const STAND_IN_LEADING: Leading = {
  ascent: 0.905 / STAND_IN,
  descent: 0.212 / STAND_IN,
  gap: 0.033 / STAND_IN,
};
/** A theme made for a large screen stays readable in a small window. */
const LEAST_SIZE = 9;

const WEIGHT = / (regular|medium|light|bold|w\d|[a-z]{1,2})$/;
const NO_LETTERING: Partial<ThemeFont> = {};

/** One of a theme's widgets. */
export interface Slot {
  readonly kind: WidgetKind;
  /** Its key in courtroom_design.ini. */
  readonly key: string;
  /** Its name in a style sheet, without `ui_`, where that is not its key. */
  readonly name?: string;
  /** Its key in courtroom_fonts.ini, if it has one. */
  readonly font?: string;
  /** A sub-control, such as a slider's `handle`. */
  readonly part?: string;
}

function remembered<Value>(memo: Map<string, Value>, key: string, make: () => Value): Value {
  const value = memo.get(key) ?? make();
  memo.set(key, value);
  return value;
}

/** A theme as it was loaded. Reloading it makes another. */
export class Skin {
  readonly design: Design;
  readonly #sheet: StyleSheet;
  readonly #images = new Map<string, AssetRef>();
  readonly #styles = new Map<string, Style>();
  readonly #fonts = new Map<string, ThemeFont>();

  constructor(
    readonly choice: ThemeChoice,
    readonly files: ThemeFiles,
    readonly facts: Facts,
    /** The fonts that can be drawn, by their names in lower case. */
    readonly families: ReadonlyMap<string, string>,
  ) {
    this.design = new Design(files.design);
    this.#sheet = parseStyleSheet(files.sheet?.text ?? '');
  }

  /** The first of these pictures that the theme chain has. */
  image(...names: string[]): AssetRef {
    return remembered(this.#images, names.join(), () => widgetImageRef(this.choice, ...names));
  }

  /** A widget's entries in courtroom_fonts.ini. */
  lettering(key: string): ThemeFont {
    return remembered(this.#fonts, key, () => readFont(this.files.fonts, key));
  }

  /** A colour of courtroom_fonts.ini. */
  ink(key: string): Color | undefined {
    const { color } = this.lettering(key);
    return color === undefined ? undefined : opaque(color);
  }

  /** The style sheet's word on a widget, with that of courtroom_fonts.ini. It is the same object every time. */
  style({ kind, key, name = key, font, part }: Slot, states: readonly string[] = []): Style {
    return remembered(this.#styles, [kind, name, font, part, states].join(), () => {
      const ruled = styleOf(this.#sheet, {
        classes: [...QT_CLASSES[kind], 'QWidget'],
        name: `ui_${name}`,
        states,
        part,
      });
      if (part !== undefined) return ruled;
      const { size, family, bold, color } = font === undefined ? NO_LETTERING : this.lettering(font);
      // AO2-Client sets the font before the style sheet, and the colour after it.
      return {
        ...QT_STYLES[kind],
        ...(size !== undefined && { fontSize: size, fontFamily: family, bold }),
        ...ruled,
        ...(color !== undefined && { color: opaque(color) }),
      };
    });
  }

  leadingOf({ family = '' }: Font): Leading {
    const installed = this.families.get(family.toLowerCase());
    return installed === undefined ? STAND_IN_LEADING : leadingOf(installed);
  }

  /** `scale` is points to the theme's pixel. */
  font({ size = USUAL_SIZE, family = '', bold }: Partial<ThemeFont>, scale: number): Font {
    const name = family.toLowerCase();
    // Windows ends some families' names with their weight.
    const installed = this.families.get(name) ?? this.families.get(name.replace(WEIGHT, ''));
    const wanted = size * scale * (installed ? 1 : STAND_IN);
    return {
      size: Math.max(Math.min(LEAST_SIZE, size), Math.round(wanted * 2) / 2),
      family: installed,
      bold,
    };
  }
}
