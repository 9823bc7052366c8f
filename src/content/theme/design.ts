import { keyword, parseFlag, toInteger } from '../ini.js';
import { type Rgb, parseRgb } from '../text-colors.js';
import type { IniChain } from '../theme-chain.js';

/** In the theme's own pixels. */
export interface Size {
  readonly w: number;
  readonly h: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** A court can be held without any other widget. */
const ESSENTIAL = ['courtroom', 'viewport', 'ao2_ic_chat_message'];

/** Theme makers annotate their files with `#` and `//` too, and no value of a theme's has either after a space. */
export function withoutNote(value: string): string {
  return value.split(/\s(?:#|\/\/)/)[0]?.trim() ?? '';
}

/** A comma list. Like AO2-Client, this reads a malformed number as 0. */
export function integers(value = ''): number[] {
  return withoutNote(value).normalize('NFKC').split(',').map(toInteger);
}

/** Reads `x, y, w, h`. A box with no area is how a theme hides a widget. */
function parseBox(value: string | undefined): Box | undefined {
  const [x = 0, y = 0, w = 0, h = 0] = integers(value);
  return w > 0 && h > 0 ? { x, y, w, h } : undefined;
}

/** What a chain of courtroom_design.ini files says. */
export class Design {
  readonly #boxes = new Map<string, Box | undefined>();

  constructor(private readonly chain: IniChain) {}

  /** The essential widgets that have no place. */
  get lacking(): string[] {
    return ESSENTIAL.filter((key) => !this.box(key));
  }

  /** Undefined for a hidden widget. */
  box(key: string): Box | undefined {
    if (!this.#boxes.has(key)) {
      const older = key === 'immediate' ? this.chain.get('pre_no_interrupt') : undefined;
      this.#boxes.set(key, parseBox(this.chain.get(key) ?? older));
    }
    return this.#boxes.get(key);
  }

  /** Reads `x, y`, for a button's size or the space between buttons. */
  size(key: string): Size | undefined {
    const [w, h] = integers(this.chain.get(key));
    return w === undefined || h === undefined ? undefined : { w, h };
  }

  color(key: string): Rgb | undefined {
    return parseRgb(this.chain.get(key));
  }

  integer(key: string): number | undefined {
    const value = this.chain.get(key);
    return value === undefined ? undefined : integers(value)[0];
  }

  flag(key: string): boolean {
    return parseFlag(this.chain.get(key));
  }

  get shownameAlign(): 'left' | 'center' | 'right' {
    const align = keyword(this.chain.get('showname_align'));
    if (align === 'center' || align === 'justify') return 'center';
    return align === 'right' ? align : 'left';
  }
}

/** One page of equal buttons. */
export interface ButtonGrid {
  readonly columns: number;
  readonly rows: number;
  readonly button: Size;
  /** From one button's corner to the next's. */
  readonly pitch: Size;
}

/** Smaller buttons could not be told apart, and a page of them would have no end. */
const LEAST_BUTTON = 8;
const MOST_ACROSS = 64;

/** As many buttons as fit in `area`, and always at least one. */
export function buttonGrid(area: Size, wanted: Size, spacing: Size = { w: 0, h: 0 }): ButtonGrid {
  const button = { w: Math.max(LEAST_BUTTON, wanted.w), h: Math.max(LEAST_BUTTON, wanted.h) };
  const pitch = {
    w: Math.max(LEAST_BUTTON, button.w + spacing.w),
    h: Math.max(LEAST_BUTTON, button.h + spacing.h),
  };
  const count = (side: keyof Size): number =>
    Math.min(MOST_ACROSS, Math.max(1, Math.floor((area[side] - button[side]) / pitch[side]) + 1));
  return { columns: count('w'), rows: count('h'), button, pitch };
}
