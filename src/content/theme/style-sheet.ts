// The part of a Qt style sheet that carries over: colours, borders and fonts.
import { type Rgba, findColor } from './css-color.js';
import { PIXELS_PER_POINT } from './fonts.js';

/** Lengths are in the theme's own pixels. */
export interface Style {
  readonly color?: Rgba;
  readonly background?: Rgba;
  readonly selection?: Rgba;
  readonly borderColor?: Rgba;
  readonly borderWidth?: number;
  readonly radius?: number;
  readonly fontSize?: number;
  readonly fontFamily?: string;
  readonly bold?: boolean;
}

/** A widget as a selector sees it. */
export interface Subject {
  /** Its Qt class and those that it derives from. */
  readonly classes: readonly string[];
  /** Its object name, such as `ui_ooc_toggle`. */
  readonly name: string;
  /** A sub-control, such as `handle`. */
  readonly part?: string;
  readonly states?: readonly string[];
}

interface Selector {
  readonly type: string;
  readonly name: string;
  readonly part: string;
  /** Those that start with `!` must not hold. */
  readonly states: readonly string[];
}

export type StyleSheet = readonly { readonly selector: Selector; readonly style: Style }[];

const MOST_LENGTH = 200;
/** Every widget lies inside these, so naming one as an ancestor narrows nothing. */
const WINDOW = /^(courtroom|#courtroom|qmainwindow|qwidget|\*)$/;
/** Themes write these with two colons too, and Qt lets them. */
const STATES = new Set(['hover', 'pressed', 'checked']);
const FONT_SIZE = /(?<![\d.])[\d.]+p[tx]/i;

function length(value: string): number | undefined {
  const [, digits, unit] = /(?:^|\s)(\d+(?:\.\d+)?)(px|pt)?(?=\s|$)/i.exec(value) ?? [];
  if (digits === undefined) return undefined;
  return Math.min(MOST_LENGTH, Number(digits) * (unit?.toLowerCase() === 'pt' ? PIXELS_PER_POINT : 1));
}

function family(value: string): string | undefined {
  const first = (value.split(',')[0] ?? '').replace(/["']/g, '').trim();
  return first === '' ? undefined : first;
}

function isBold(value: string): boolean {
  return /\b(bold|[6-9]00)\b/i.test(value);
}

function border(value: string): Style {
  const drawn = /\b(solid|dashed|dotted|double|groove|ridge|inset|outset)\b/i.test(value);
  return { borderWidth: drawn ? (length(value) ?? 1) : 0, borderColor: findColor(value) };
}

function font(value: string): Style {
  const [before = '', after = ''] = value.split(FONT_SIZE);
  const fontSize = length(FONT_SIZE.exec(value)?.[0] ?? '');
  return { fontSize, fontFamily: family(after), bold: isBold(before) };
}

const PROPERTIES = new Map<string, (value: string) => Style>([
  ['color', (value) => ({ color: findColor(value) })],
  ['background', (value) => ({ background: findColor(value) })],
  ['background-color', (value) => ({ background: findColor(value) })],
  ['selection-background-color', (value) => ({ selection: findColor(value) })],
  ['border', border],
  ['border-color', (value) => ({ borderColor: findColor(value) })],
  ['border-width', (value) => ({ borderWidth: length(value) })],
  ['border-style', (value) => (/none/i.test(value) ? { borderWidth: 0 } : {})],
  ['border-radius', (value) => ({ radius: length(value) })],
  ['font', font],
  ['font-size', (value) => ({ fontSize: length(value) })],
  ['font-family', (value) => ({ fontFamily: family(value) })],
  ['font-weight', (value) => ({ bold: isBold(value) })],
]);

/** A value that cannot be read is left out, so that an earlier rule's shows through. */
function parseDeclarations(block: string): Style {
  const entries = block.split(';').flatMap((declaration) => {
    const colon = declaration.indexOf(':');
    const read = PROPERTIES.get(declaration.slice(0, Math.max(0, colon)).trim().toLowerCase());
    return Object.entries<unknown>({ ...read?.(declaration.slice(colon + 1).trim()) });
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Undefined for one that rests on a widget's properties or on what it lies in. */
function parseSelector(text: string): Selector | undefined {
  const ancestors = text
    .trim()
    .toLowerCase()
    .split(/[\s>]+/);
  const own = ancestors.pop() ?? '';
  if (!/^[\w*.#:!-]+$/.test(own) || !ancestors.every((it) => WINDOW.test(it))) return undefined;
  const selector = { type: /^\.?(\w*)/.exec(own)?.[1] ?? '', name: '', part: '', states: [] as string[] };
  for (const [, mark, word = ''] of own.matchAll(/(#|::?)(!?[\w-]+)/g)) {
    if (mark === '#') selector.name = word;
    else if (mark === '::' && !STATES.has(word)) selector.part = word;
    else selector.states.push(word);
  }
  return selector;
}

function specificity({ type, name, part, states }: Selector): number {
  return (name ? 10_000 : 0) + 100 * (states.length + (part ? 1 : 0)) + (type ? 1 : 0);
}

/** The rules, weakest first. What cannot be read is skipped. */
export function parseStyleSheet(text: string): StyleSheet {
  const rules = text
    .replace(/\/\*.*?(\*\/|$)/gs, ' ')
    .split('}')
    .flatMap((rule) => {
      const [selectors = '', block] = rule.split('{');
      if (block === undefined) return [];
      const style = parseDeclarations(block);
      return selectors.split(',').flatMap((part) => {
        const selector = parseSelector(part);
        return selector ? [{ selector, style }] : [];
      });
    });
  return rules.sort((a, b) => specificity(a.selector) - specificity(b.selector));
}

function matches({ type, name, part, states }: Selector, subject: Subject): boolean {
  const holds = (state: string): boolean => subject.states?.includes(state) === true;
  return (
    (type === '' || subject.classes.some((it) => it.toLowerCase() === type)) &&
    (name === '' || name === subject.name) &&
    part === (subject.part ?? '') &&
    states.every((state) => (state.startsWith('!') ? !holds(state.slice(1)) : holds(state)))
  );
}

export function styleOf(sheet: StyleSheet, subject: Subject): Style {
  const matching = sheet.filter(({ selector }) => matches(selector, subject));
  return matching.reduce<Style>((style, rule) => ({ ...style, ...rule.style }), {});
}
