interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
}

export interface NumberControl {
  readonly kind: 'number';
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly unit: string;
  /** The values that a drag passes over must not take effect. */
  readonly onRelease?: boolean;
}

/** What kind of value a setting holds, and so how the settings screen edits it. */
export type Control =
  | { readonly kind: 'toggle' }
  | NumberControl
  | { readonly kind: 'choice'; readonly options: readonly Choice<string>[] }
  | { readonly kind: 'text'; readonly placeholder?: string }
  | { readonly kind: 'url' }
  | { readonly kind: 'list' }
  | { readonly kind: 'order'; readonly options: readonly string[] };

export interface Wording {
  readonly label: string;
  readonly help?: string;
  /** It decides what Assize connects to or reads, so an import changes it only if told to. */
  readonly guarded?: boolean;
}

/** One entry of the schema: it gives the default, the validation, the stored key and the row on screen. */
export interface Setting<Value> extends Wording {
  readonly key: string;
  readonly fallback: Value;
  readonly control: Control;
  /** Gives nothing for a stored value that is not valid. */
  parse(stored: unknown): Value | undefined;
}

const isText = (stored: unknown): stored is string => typeof stored === 'string';
const isList = (stored: unknown): stored is string[] => Array.isArray(stored) && stored.every(isText);
const tidy = (name: string): string => name.trim().toLowerCase();

export function toggle(key: string, fallback: boolean, wording: Wording): Setting<boolean> {
  const parse = (stored: unknown): boolean | undefined => (typeof stored === 'boolean' ? stored : undefined);
  return { key, fallback, ...wording, control: { kind: 'toggle' }, parse };
}

export function number(
  key: string,
  fallback: number,
  [min, max, step, unit]: readonly [min: number, max: number, step: number, unit: string],
  { onRelease, ...wording }: Wording & Pick<NumberControl, 'onRelease'>,
): Setting<number> {
  const parse = (stored: unknown): number | undefined =>
    typeof stored === 'number' && Number.isInteger(stored) && stored >= min && stored <= max
      ? stored
      : undefined;
  return { key, fallback, ...wording, control: { kind: 'number', min, max, step, unit, onRelease }, parse };
}

/** The first choice is the default. */
export function choice<Value extends string>(
  key: string,
  options: readonly [Choice<Value>, ...Choice<Value>[]],
  wording: Wording,
): Setting<Value> {
  const parse = (stored: unknown): Value | undefined =>
    isText(stored) ? options.find(({ value }) => value === tidy(stored))?.value : undefined;
  return { key, fallback: options[0].value, ...wording, control: { kind: 'choice', options }, parse };
}

export function text(
  key: string,
  fallback: string,
  { placeholder, ...wording }: Wording & { placeholder?: string },
): Setting<string> {
  const parse = (stored: unknown): string | undefined =>
    isText(stored) && !/\p{Cc}/u.test(stored) ? stored : undefined;
  return { key, fallback, ...wording, control: { kind: 'text', placeholder }, parse };
}

export function url(key: string, fallback: string, wording: Wording): Setting<string> {
  const parse = (stored: unknown): string | undefined =>
    isText(stored) && /^https?:\/\//.test(tidy(stored)) && URL.canParse(stored) ? stored.trim() : undefined;
  return { key, fallback, ...wording, control: { kind: 'url' }, parse };
}

export function list(key: string, wording: Wording): Setting<readonly string[]> {
  const parse = (stored: unknown): readonly string[] | undefined => (isList(stored) ? stored : undefined);
  return { key, fallback: [], ...wording, control: { kind: 'list' }, parse };
}

/** Some of `options`, in an order of the player's. */
export function order(key: string, options: readonly string[], wording: Wording): Setting<readonly string[]> {
  const parse = (stored: unknown): readonly string[] | undefined => {
    const names = isList(stored) ? [...new Set(stored.map(tidy))] : undefined;
    return names?.every((name) => options.includes(name)) ? names : undefined;
  };
  return { key, fallback: [], ...wording, control: { kind: 'order', options }, parse };
}
