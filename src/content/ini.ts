import { parseInteger } from '../protocol/frame.js';

export interface IniEntry {
  /** As written, with backslashes turned to `/` and `%XX` decoded. */
  readonly key: string;
  readonly value: string;
  /** Counted from 1. */
  readonly line: number;
}

export interface IniSection {
  /** As first written. The top level is ''. */
  readonly name: string;
  readonly line: number;
  /** By lower-case key, in the order of first appearance. */
  readonly entries: ReadonlyMap<string, IniEntry>;
}

/**
 * Something its author may not have meant, or that AO2-Client reads differently:
 * - `comma`: unquoted. It is text here; AO2-Client reads such a char.ini value as empty.
 * - `open-quote`: text here; AO2-Client swallows the following lines.
 * - `unknown-escape`: text here; AO2-Client drops the backslash and the character after it.
 * - `glued-comment`: a `;` in the middle of a word cut the value short.
 * - `repeated-key`: an earlier value was replaced.
 * - `stray-line`: neither a section nor a key, so ignored.
 */
export interface IniOddity {
  readonly kind: 'comma' | 'open-quote' | 'unknown-escape' | 'glued-comment' | 'repeated-key' | 'stray-line';
  readonly line: number;
  readonly section: string;
  readonly key: string;
}

/** A parsed file in Qt's INI dialect. Sections and keys match in any case; the top level is section ''. */
export class Ini {
  constructor(
    /** By lower-case name. */
    readonly sections: ReadonlyMap<string, IniSection>,
    readonly oddities: readonly IniOddity[],
  ) {}

  entry(section: string, key: string): IniEntry | undefined {
    return this.sections.get(section.toLowerCase())?.entries.get(key.toLowerCase());
  }

  entries(section: string): IniEntry[] {
    return [...(this.sections.get(section.toLowerCase())?.entries.values() ?? [])];
  }

  /** An empty value counts as absent, as it does throughout AO2. */
  get(section: string, key: string): string | undefined {
    const value = this.entry(section, key)?.value;
    return value === '' ? undefined : value;
  }

  /** A malformed integer reads as 0. */
  integer(section: string, key: string): number | undefined {
    const value = this.get(section, key);
    return value === undefined ? undefined : toInteger(value);
  }

  boolean(section: string, key: string): boolean | undefined {
    const value = this.get(section, key);
    return value === undefined ? undefined : parseFlag(value);
  }

  /** A comma list, trimmed and without empty items. */
  list(section: string, key: string): string[] {
    const items = this.get(section, key)?.split(',') ?? [];
    return items.map((item) => item.trim()).filter((item) => item !== '');
  }
}

/** Like AO2-Client, this reads a malformed number as 0. */
export function toInteger(text: string): number {
  return parseInteger(text) ?? 0;
}

export function parseFlag(value: string | undefined): boolean {
  return ['true', '1'].includes(keyword(value));
}

/** The first word of a value that is one of a few fixed words, in plain lower case. */
export function keyword(value = ''): string {
  return /^\w*/.exec(value.normalize('NFKC').toLowerCase())?.[0] ?? '';
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

const ESCAPES: Readonly<Record<string, string>> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '"': '"',
  "'": "'",
  '?': '?',
  '\\': '\\',
};

type Report = (kind: IniOddity['kind']) => void;

function readEscapes(text: string, report: Report): string {
  return text.replace(/\\(x[\da-fA-F]{1,4}|[0-7]{1,3}|.)/gs, (whole, code: string) => {
    if (code.length > 1 && code.startsWith('x')) return String.fromCharCode(parseInt(code.slice(1), 16));
    if (/^[0-7]/.test(code)) return String.fromCharCode(parseInt(code, 8));
    if (!(code in ESCAPES)) report('unknown-escape');
    return ESCAPES[code] ?? whole;
  });
}

/** A quoted run, a plain run, or the one character that starts neither. */
const VALUE_PART = /"(?:[^"\\]|\\.)*"|(?:[^";\\]|\\.)+|./gs;

function readValue(raw: string, report: Report): string {
  if (!/[";\\,]/.test(raw)) return raw.trim();
  const parts: string[] = [...(raw.match(VALUE_PART) ?? [])];
  const comment = parts.indexOf(';');
  if (comment >= 0) {
    if (/\S$/.test(parts[comment - 1] ?? '') && /^\S/.test(parts[comment + 1] ?? '')) report('glued-comment');
    parts.length = comment;
  }
  return parts
    .map((part, index) => {
      if (part === '"') report('open-quote');
      else if (part.startsWith('"')) return readEscapes(part.slice(1, -1), report);
      if (part.includes(',')) report('comma');
      const text = index === 0 ? part.trimStart() : part;
      return readEscapes(index === parts.length - 1 ? text.trimEnd() : text, report);
    })
    .join('');
}

function readName(raw: string): string {
  return raw
    .trim()
    .replaceAll('\\', '/')
    .replace(/%U([\da-fA-F]{4})|%([\da-fA-F]{2})/g, (_, wide?: string, narrow?: string) =>
      String.fromCharCode(parseInt(wide ?? narrow ?? '', 16)),
    );
}

function continues(line: string): boolean {
  let backslashes = 0;
  while (line[line.length - 1 - backslashes] === '\\') backslashes++;
  return backslashes % 2 === 1;
}

export function parseIni(text: string): Ini {
  const sections = new Map<string, IniSection & { entries: Map<string, IniEntry> }>();
  const oddities: IniOddity[] = [];
  const open = (name: string, line: number): IniSection & { entries: Map<string, IniEntry> } => {
    const section = sections.get(name.toLowerCase()) ?? { name, line, entries: new Map<string, IniEntry>() };
    sections.set(name.toLowerCase(), section);
    return section;
  };

  let section = open('', 1);
  const lines = splitLines(text);
  for (let index = 0; index < lines.length; index++) {
    const line = index + 1;
    // A byte order mark counts as white space, so trimming removes it.
    const source = lines[index]?.trim() ?? '';
    if (source === '' || source.startsWith(';')) continue;
    const equals = source.indexOf('=');
    if (source.startsWith('[')) {
      const end = source.indexOf(']');
      const name = readName(source.slice(1, end < 0 ? undefined : end));
      section = open(name.toLowerCase() === 'general' ? '' : name, line);
    } else if (equals < 0 || source.lastIndexOf(';', equals) >= 0) {
      oddities.push({ kind: 'stray-line', line, section: section.name, key: '' });
    } else {
      const key = readName(source.slice(0, equals));
      const report: Report = (kind) => oddities.push({ kind, line, section: section.name, key });
      let raw = '';
      let rest = source.slice(equals + 1);
      while (continues(rest) && index + 1 < lines.length) {
        raw += rest.slice(0, -1);
        rest = lines[++index] ?? '';
      }
      if (section.entries.has(key.toLowerCase())) report('repeated-key');
      section.entries.set(key.toLowerCase(), { key, value: readValue(raw + rest, report), line });
    }
  }
  return new Ini(sections, oddities);
}

/** A value as Qt writes it, so that both this parser and AO2-Client read back the same text. */
export function formatIniValue(value: string): string {
  const escaped = value.replace(/["\\\n\r\t]|\p{Cc}[\da-fA-F]*/gu, (found) => {
    const name = Object.keys(ESCAPES).find((key) => ESCAPES[key] === found);
    if (name !== undefined) return `\\${name}`;
    // Qt reads a hex escape greedily, so the hex digits that follow one are escaped too.
    return found.replace(/./gs, (unit) => `\\x${unit.charCodeAt(0).toString(16)}`);
  });
  return /[;,=]|^\s|\s$/.test(escaped) ? `"${escaped}"` : escaped;
}

/** Qt doubles a leading `@`, which would otherwise mark one of its own types. */
export const withoutDoubledAt = (value: string): string => value.replace(/^@@/, '@');

/** A row of text as Qt writes it. */
export const formatIniRow = (key: string, text: string): string =>
  `${key}=${formatIniValue(text.replace(/^@/, '@@'))}\n`;
