const ESCAPES: Readonly<Record<string, string>> = {
  '#': '<num>',
  '%': '<percent>',
  $: '<dollar>',
  '&': '<and>',
};
const UNESCAPES = new Map(Object.entries(ESCAPES).map(([sign, escape]) => [escape, sign]));
export const TERMINATOR = '#%';

/** A frame within the size limit could still hold millions of entries, or one name of megabytes. */
export const MOST_FIELDS = 100_000;
const LONGEST_FIELD = 32_768;

const SIGN = /[#%$&]/;

/** Few fields need it, and looking costs far less than a replacement that finds nothing. */
export function escapeField(text: string): string {
  return SIGN.test(text) ? text.replace(/[#%$&]/g, (sign) => ESCAPES[sign] ?? sign) : text;
}

export function unescapeField(field: string): string {
  if (!field.includes('<')) return field;
  return field.replace(/<(?:num|percent|dollar|and)>/g, (escape) => UNESCAPES.get(escape) ?? escape);
}

/** A value for one field. Text is escaped on the way out, unless it is wrapped as `{ raw }`. */
export type FieldValue = string | number | boolean | { readonly raw: string };

function writeField(value: FieldValue): string {
  if (typeof value === 'object') return value.raw;
  return typeof value === 'string' ? escapeField(value) : String(Number(value));
}

export function writePacket(header: string, fields: readonly FieldValue[]): string {
  let packet = header;
  for (const field of fields) packet += `#${writeField(field)}`;
  return packet + TERMINATOR;
}

export class MalformedPacket extends Error {}

export function parseInteger(text: string): number | null {
  return /^\s*[-+]?\d{1,15}\s*$/.test(text) ? Number(text) || 0 : null;
}

/** Reads one packet's fields. A read with no fallback throws MalformedPacket if the field is unusable. */
export class Fields {
  constructor(
    /** Still escaped. */
    readonly raw: readonly string[],
  ) {}

  get length(): number {
    return this.raw.length;
  }

  text(index: number, fallback?: string): string {
    const field = this.raw[index];
    if (field !== undefined) return unescapeField(field);
    if (fallback !== undefined) return fallback;
    throw new MalformedPacket(`field ${index} is missing`);
  }

  integer(index: number, fallback?: number): number {
    const value = parseInteger(this.text(index, fallback === undefined ? undefined : '')) ?? fallback;
    if (value === undefined) throw new MalformedPacket(`field ${index} is not a whole number`);
    return value;
  }

  flag(index: number): boolean {
    return this.raw[index] === '1';
  }

  /** The option that the field's number selects, counting from `first`. */
  choice<T>(index: number, options: readonly T[], first = 0): T {
    const option = options[this.integer(index) - first];
    if (option === undefined) throw new MalformedPacket(`field ${index} is out of range`);
    return option;
  }

  /** Every field as text. akashi writes an empty list as one empty field. */
  list(): string[] {
    return this.length === 1 && this.raw[0] === '' ? [] : this.raw.map(unescapeField);
  }
}

/** One packet of a frame, or why it was skipped. `raw` is its text as it came. */
export type Decoded<P> =
  | { readonly ok: true; readonly packet: P; readonly raw: string }
  | { readonly ok: false; readonly reason: string; readonly raw: string };

export type Decoders<P extends { type: string }, Context = void> = {
  readonly [T in P['type']]: (fields: Fields, context: Context) => Omit<Extract<P, { type: T }>, 'type'>;
};

/** The floor's field is a JSON document, which a cut would spoil. */
function withinLimits(header: string, fields: string[], length: number): Fields {
  if (length <= LONGEST_FIELD) return new Fields(fields);
  if (fields.length > MOST_FIELDS) throw new MalformedPacket(`more than ${MOST_FIELDS} fields`);
  const cut = (field: string): string =>
    field.length > LONGEST_FIELD ? `${field.slice(0, LONGEST_FIELD).toWellFormed()}…` : field;
  return new Fields(header === 'FLOOR' ? fields : fields.map(cut));
}

/** Decodes each packet of a frame. Headers without a decoder are left out: servers have many of their own. */
export function decodeFrame<P extends { type: string }, Context>(
  frame: string,
  decoders: Decoders<P, Context>,
  context: Context,
): Decoded<P>[] {
  const bodies = frame.split(TERMINATOR);
  const unfinished = bodies.pop() ?? '';
  const results: Decoded<P>[] = [];
  for (const body of bodies) {
    const fields = body.trimStart().split('#', MOST_FIELDS + 2);
    const header = fields.shift() ?? '';
    if (!Object.hasOwn(decoders, header)) continue;
    const raw = body.trimStart() + TERMINATOR;
    try {
      const content = decoders[header as P['type']](withinLimits(header, fields, body.length), context);
      results.push({ ok: true, packet: { type: header, ...content } as unknown as P, raw });
    } catch (error) {
      if (!(error instanceof MalformedPacket)) throw error;
      results.push({ ok: false, reason: `${header}: ${error.message}`, raw });
    }
  }
  if (unfinished.trim() !== '') results.push({ ok: false, reason: 'no closing #%', raw: unfinished });
  return results;
}
