/** A plain script of `Name: line` as a case. */
import { BLANK_LINE, type Case, type Line, newCase, newRole, newScene, type Role } from '../case.js';
import { placeOf } from '../toml/fields.js';
import type { Table } from '../toml/tree.js';
import { lettersOf, matchCharacter } from './match-character.js';
import { type Row, scriptRows } from './script-rows.js';

const SHOUT = /^(objection|hold it|take that)!+\s*(.*)$/i;
const SENTENCE_END = /[.!?…"”'’)\]~*。！？—-]$/;
const NARRATOR = /^(narrator|narration)$/i;

export interface Unmatched {
  /** It is in the cast, with no character. */
  readonly role: Role;
  /** The folders that it might mean. */
  readonly candidates: readonly string[];
}

export interface ImportedScript {
  readonly value: Case;
  readonly unmatched: readonly Unmatched[];
}

/** `PHOENIX` and `phoenix` are both `Phoenix`. */
function tidied(name: string): string {
  if (name !== name.toUpperCase() && name !== name.toLowerCase()) return name;
  return name.toLowerCase().replace(/(?<![\p{L}'’])\p{L}/gu, (letter) => letter.toUpperCase());
}

class Casting {
  readonly cast: Role[];
  readonly unmatched: Unmatched[] = [];
  readonly #byLetters = new Map<string, Role>();

  constructor(
    private readonly folders: readonly string[],
    known: readonly Role[],
  ) {
    this.cast = [...known];
    for (const role of known) this.#byLetters.set(lettersOf(role.name), role);
  }

  knows(name: string): boolean {
    return this.#byLetters.has(lettersOf(name)) || matchCharacter(name, this.folders).length === 1;
  }

  roleFor(name: string, row: number): Role {
    const role = this.#byLetters.get(lettersOf(name)) ?? this.#cast(name, row);
    this.#byLetters.set(lettersOf(name), role);
    return role;
  }

  #cast(typed: string, row: number): Role {
    const candidates = matchCharacter(typed, this.folders);
    const folder = candidates.length === 1 ? candidates[0] : undefined;
    const same = this.cast.find(({ name, character }) => (character || name) === folder);
    if (same) return same;
    const isFolder = folder !== undefined && lettersOf(folder) === lettersOf(typed) && !folder.includes('_');
    const names = isFolder ? { name: folder } : { name: tidied(typed), character: folder ?? '' };
    const role = newRole({ ...names, source: sourceAt(row) });
    this.cast.push(role);
    if (folder === undefined) this.unmatched.push({ role, candidates });
    return role;
  }
}

type Unfinished = { -readonly [K in keyof Line]: Line[K] };

/** So that a check can name the row of the script. */
const sourceAt = (line: number): Table => ({
  ...placeOf(undefined),
  line,
  kind: 'table',
  style: 'inline',
  entries: [],
  closing: [],
});

/** Takes the first row as the title, unless somebody says it. */
function takeTitle(rows: Row[], casting: Casting): string {
  const at = rows.findIndex(({ kind }) => kind !== 'blank');
  const first = rows[at];
  if (!first || first.kind === 'blank' || first.kind === 'setting' || first.kind === 'direction') return '';
  if (first.kind === 'heading' && /^(scene|act)\b/i.test(first.text)) return '';
  if (first.kind === 'speech') {
    // `Turnabout: The Pie` stands apart, is no sentence, and begins with a name that never speaks again.
    const speakers = rows.filter(
      (row) => row.kind === 'speech' && lettersOf(row.name) === lettersOf(first.name),
    );
    const apart = rows[at + 1]?.kind !== 'speech' && rows.slice(at + 1).some(({ kind }) => kind === 'speech');
    if (
      !apart ||
      speakers.length > 1 ||
      first.text === '' ||
      SENTENCE_END.test(first.text) ||
      casting.knows(first.name)
    )
      return '';
  }
  rows.splice(at, 1);
  return first.kind === 'speech' ? first.whole : first.text;
}

function withShout(line: Unfinished): Line {
  const says = /^["“]([^"“”]*)["”]$/.exec(line.says)?.[1]?.trim() ?? line.says;
  const [, shout, rest = ''] = (line.who === '' ? null : SHOUT.exec(says)) ?? [];
  return shout === undefined
    ? { ...line, says }
    : { ...line, shout: lettersOf(shout.toLowerCase()) as Line['shout'], says: rest || says };
}

/** `folders` are the characters to match names to. With `cast`, as for a paste, those roles come first and are kept. */
export function importScript(
  text: string,
  folders: readonly string[],
  cast: readonly Role[] = [],
): ImportedScript {
  const rows = scriptRows(text);
  const casting = new Casting(folders, cast);
  const head = { title: takeTitle(rows, casting), author: '', summary: '' };
  let scene = { title: '', lines: [] as Unfinished[] };
  const scenes = [scene];
  /** Cues and notes wait here for the next line. */
  let next: Unfinished = { ...BLANK_LINE };
  /** The line that a row with no name carries on. */
  let open: Unfinished | undefined;

  const add = (number: number, set: Partial<Line>): void => {
    scene.lines.push((open = { ...next, ...set, source: sourceAt(number) }));
    next = { ...BLANK_LINE };
  };
  const note = (words: string): void => void (next.note = `${next.note}\n${words}`.trim());

  for (const row of rows) {
    if (row.kind === 'speech') {
      const isEmote = /^[\p{L}\p{N}_/-]+$/u.test(row.aside);
      if (!isEmote) note(row.aside);
      const who =
        NARRATOR.test(row.name) && !casting.knows(row.name) ? '' : casting.roleFor(row.name, row.number).name;
      add(row.number, { who, emote: isEmote ? row.aside.toLowerCase() : '', says: row.text });
    } else if (row.kind === 'prose') {
      if (open && (open.says === '' || !SENTENCE_END.test(open.says)))
        open.says = `${open.says} ${row.text}`.trim();
      else if (scenes.length === 1 && scene.lines.length === 0 && /^by\s/i.test(row.text))
        head.author = row.text.slice(3).trim();
      else add(row.number, { who: open?.who ?? '', emote: open?.emote ?? '', says: row.text });
    } else if (row.kind === 'direction') {
      note(row.text);
    } else if (row.kind === 'setting') {
      if (row.key === 'music' || row.key === 'background') next[row.key] = row.text;
      else if (row.key === 'note' || head[row.key] !== '') note(row.text);
      else head[row.key] = row.text;
    } else {
      if (open?.says !== '') open = undefined;
      if (row.kind !== 'heading') continue;
      if (scene.lines.length > 0) scenes.push((scene = { title: row.text, lines: [] }));
      else scene.title = scene.title === '' ? row.text : `${scene.title}: ${row.text}`;
    }
  }
  if (next.music + next.background + next.note !== '') add(rows.at(-1)?.number ?? 0, {});

  const finished = scenes.map(({ title, lines }) => newScene({ title, lines: lines.map(withShout) }));
  return { value: newCase({ ...head, cast: casting.cast, scenes: finished }), unmatched: casting.unmatched };
}
