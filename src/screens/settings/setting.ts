import type { Option } from '../../ui/widgets/dropdown.js';

/** How the settings screen edits a value. A `custom` one has an editor of its own, or none. */
export type Control =
  | { readonly kind: 'toggle' }
  | {
      readonly kind: 'number';
      readonly min: number;
      readonly max: number;
      readonly step: number;
      readonly unit: string;
    }
  | { readonly kind: 'choice'; readonly options: readonly Option<string>[] }
  | { readonly kind: 'text'; readonly placeholder?: string }
  | { readonly kind: 'list' }
  | { readonly kind: 'custom' };

export interface Wording {
  readonly label: string;
  readonly help?: string;
}

/** One entry of the schema: it gives the default, the validation, the stored key and the row on screen. */
export interface Setting<Value> extends Wording {
  readonly key: string;
  readonly fallback: Value;
  readonly control: Control;
  /** Gives nothing for a stored value that is not valid. */
  parse(stored: unknown): Value | undefined;
}

export function toggle(key: string, fallback: boolean, wording: Wording): Setting<boolean> {
  const parse = (stored: unknown): boolean | undefined => (typeof stored === 'boolean' ? stored : undefined);
  return { key, fallback, ...wording, control: { kind: 'toggle' }, parse };
}

export function number(
  key: string,
  fallback: number,
  [min, max, step, unit]: readonly [min: number, max: number, step: number, unit: string],
  wording: Wording,
): Setting<number> {
  const parse = (stored: unknown): number | undefined =>
    typeof stored === 'number' && stored >= min && stored <= max ? stored : undefined;
  return { key, fallback, ...wording, control: { kind: 'number', min, max, step, unit }, parse };
}

/** The first choice is the default. */
export function choice<Value extends string>(
  key: string,
  options: readonly [Option<Value>, ...Option<Value>[]],
  wording: Wording,
): Setting<Value> {
  const parse = (stored: unknown): Value | undefined => options.find(({ value }) => value === stored)?.value;
  return { key, fallback: options[0].value, ...wording, control: { kind: 'choice', options }, parse };
}

export function text(
  key: string,
  fallback: string,
  wording: Wording & { placeholder?: string },
): Setting<string> {
  const parse = (stored: unknown): string | undefined => (typeof stored === 'string' ? stored : undefined);
  return { key, fallback, ...wording, control: { kind: 'text', placeholder: wording.placeholder }, parse };
}

export function list(key: string, wording: Wording): Setting<readonly string[]> {
  const parse = (stored: unknown): readonly string[] | undefined =>
    Array.isArray(stored) && stored.every((item) => typeof item === 'string') ? stored : undefined;
  return { key, fallback: [], ...wording, control: { kind: 'list' }, parse };
}

export function custom<Value>(setting: Setting<Value>): Setting<Value> {
  return { ...setting, control: { kind: 'custom' } };
}
