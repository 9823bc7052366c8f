/** Stepping through a case: the lines of its winning path, in the order they are played. */
import { t } from '../common/i18n.js';
import {
  type Banner,
  BLANK_LINE,
  type Case,
  type Id,
  type Item,
  type Line,
  type Scene,
  type Statement,
} from './case.js';
import { findLine, linesAt, linesOfPlace } from './edit.js';
import { broughtOutBy, mayKnow, openingItems } from './evidence.js';
import { assuredIn, type Exploration, explore, type Move } from './explore.js';
import { itemNamed, roleNamed } from './names.js';
import type { Lead } from './places.js';
import { searchLines } from './search-lines.js';

const GREEN = 1;

export interface Cue {
  /** Unique along the path. A statement is heard more than once, so this is not always its line's id. */
  readonly id: string;
  /**
   * `testimony` is a statement's first telling, and `statement` its turn in the cross-examination. A `banner`,
   * and the counsel's `press`, `present` and `search`, are made up from the case and have no line in the file.
   */
  readonly kind: 'line' | 'banner' | 'testimony' | 'statement' | 'press' | 'present' | 'search';
  readonly line: Line;
  /** '' after the last scene. */
  readonly scene: Id;
  /** The place in its scene, from 0, of the statement that this is or is about. */
  readonly statement?: number;
  /** Whether it stands for part of an investigation. */
  readonly searching?: true;
}

/** How a scene's investigation can go. */
export interface Search {
  /** With everything tried. */
  readonly end: Exploration;
  /** The clues that the counsel is sure to have afterwards. */
  readonly assured: readonly Item[];
}

/** `needed` presses only the statements, and follows only the leads, that yield something. */
export type Presses = 'needed' | 'all';

/** A statement as the cross-examination repeats it. Its music, banner and tip went with the first telling. */
export function recited(scene: Scene, statement: Statement): Line {
  if (!scene.testimony) return statement;
  return { ...statement, color: statement.color || GREEN, music: '', banner: '', tip: '', waits: false };
}

const bannerLine = (scene: Scene, banner: Banner): Line => ({
  ...BLANK_LINE,
  id: `${scene.id}/${banner}`,
  banner,
});

function cuesOf(scene: Id, lines: readonly Line[], kind: Cue['kind'] = 'line'): Cue[] {
  return lines.map((line, index) => ({
    id: line.id,
    kind,
    line,
    scene,
    ...(kind === 'testimony' && { statement: index }),
  }));
}

/** All of a scene that comes before its cross-examination, but for its investigation, which follows its own `lines`. */
export function openingCues(scene: Scene): Cue[] {
  const { id, lines, statements, briefing } = scene;
  if (!scene.testimony || statements.length === 0) return cuesOf(id, [...lines, ...briefing]);
  return [
    ...cuesOf(id, lines),
    ...cuesOf(id, [bannerLine(scene, 'testimony')], 'banner'),
    ...cuesOf(id, statements, 'testimony'),
    ...cuesOf(id, briefing),
    ...cuesOf(id, [bannerLine(scene, 'cross-examination')], 'banner'),
  ];
}

/** Walks one case from its start, keeping count of what the counsel has in hand. */
class Walk {
  readonly cues: Cue[] = [];
  /** Testimonies for which the counsel never gets an answer. */
  readonly unwon: Scene[] = [];
  readonly searches = new Map<Scene, Search>();
  readonly #tried = new Set<Lead>();
  readonly #inHand: Set<Item>;

  constructor(
    private readonly value: Case,
    private readonly presses: Presses,
  ) {
    this.#inHand = new Set(openingItems(value).filter((item) => this.#mayKnow(item)));
    for (const scene of value.scenes) {
      const opening = openingCues(scene);
      this.#play(opening.slice(0, scene.lines.length));
      if (scene.places.length > 0) this.#investigate(scene);
      this.#play(opening.slice(scene.lines.length));
      if (scene.statements.length > 0) this.#examine(scene);
    }
    this.#play(cuesOf('', value.won));
  }

  #mayKnow(item: Item): boolean {
    const side = roleNamed(this.value, this.value.counsel)?.side ?? '';
    return mayKnow(item, this.value.counsel, side || 'def');
  }

  #givenBy(line: Line): Item[] {
    const entering = itemNamed(this.value, line.enters);
    return [...broughtOutBy(this.value, line), ...(entering && this.#mayKnow(entering) ? [entering] : [])];
  }

  #play(cues: readonly Cue[]): void {
    for (const cue of cues) {
      this.cues.push(cue);
      for (const item of this.#givenBy(cue.line)) this.#inHand.add(item);
    }
  }

  /** The path takes in every clue, but the trial may count only on those that no player can miss. */
  #investigate(scene: Scene): void {
    const { value } = this;
    const end = explore(value, scene, { items: this.#inHand });
    const assured = assuredIn(value, scene, this.#inHand);
    this.searches.set(scene, { end, assured });
    for (const item of assured) this.#inHand.add(item);
    const before = this.cues.map(({ line }) => line);
    const told = new Set(this.cues.map(({ id }) => id));
    // A place that is open in two scenes is not gone through twice.
    const isNew = (move: Move): boolean => this.presses === 'all' && !this.#tried.has(move.lead);
    const moves = end.moves.filter((move) => end.fruitful.includes(move) || isNew(move));
    for (const { lead } of moves) this.#tried.add(lead);
    for (const [line, written] of searchLines(value, moves, before)) {
      const id = told.has(line.id) || !written ? `${line.id}/${scene.id}` : line.id;
      this.cues.push({ id, kind: written ? 'line' : 'search', line, scene: scene.id, searching: true });
    }
  }

  #bringsOutMore(lines: readonly Line[]): boolean {
    return lines.some((line) => this.#givenBy(line).some((item) => !this.#inHand.has(item)));
  }

  #answerOf({ answer }: Statement): Item | undefined {
    const item = itemNamed(this.value, answer);
    return item && this.#inHand.has(item) ? item : undefined;
  }

  #examine(scene: Scene): void {
    const { statements, hint } = scene;
    const about = (at: number, kind: Cue['kind'], id: string, line: Line): void =>
      this.#play([{ id, kind, line, scene: scene.id, statement: at }]);
    const counsel = (at: number, kind: Cue['kind'], id: string, set: Partial<Line>): void =>
      about(at, kind, id, { ...BLANK_LINE, id, who: this.value.counsel, ...set });
    const toPress = (one: Statement): boolean =>
      one.pressed.length > 0 && (this.presses === 'all' || this.#bringsOutMore(one.pressed));
    const isAnswered = (one: Statement): boolean => this.#answerOf(one) !== undefined;

    for (const [at, statement] of statements.entries()) {
      const ahead = statements.slice(at);
      const more = ahead.some((one) => toPress(one) || this.#bringsOutMore([one]));
      if (!more && statements.slice(0, at).some(isAnswered)) break;
      about(at, 'statement', `${statement.id}/cross`, recited(scene, statement));
      if (!toPress(statement)) continue;
      const says = statement.question || t('Tell the court more about that.');
      counsel(at, 'press', `${statement.id}/press`, { shout: 'holdit', says });
      this.#play(cuesOf(scene.id, statement.pressed).map((cue) => ({ ...cue, statement: at })));
    }
    if (!statements.some(isAnswered) && this.#bringsOutMore(hint)) this.#play(cuesOf(scene.id, hint));

    const at = statements.findIndex(isAnswered);
    const statement = statements[at];
    const answer = statement && this.#answerOf(statement);
    if (!statement || !answer) {
      this.unwon.push(scene);
      return;
    }
    if (this.cues.at(-1)?.id !== `${statement.id}/cross`)
      about(at, 'statement', `${statement.id}/again`, recited(scene, statement));
    counsel(at, 'present', `${statement.id}/present`, {
      shout: scene.testimony ? 'objection' : 'takethat',
      shows: answer.name,
      says: statement.objection || t('Look at this: {evidence}!', { evidence: answer.name }),
    });
  }
}

export function winningPath(value: Case, presses: Presses = 'needed'): readonly Cue[] {
  return new Walk(value, presses).cues;
}

/** The testimonies that the counsel cannot end, even after pressing every statement. */
export function unwinnable(value: Case): readonly Scene[] {
  return new Walk(value, 'needed').unwon;
}

/** For each scene that has places. */
export function investigations(value: Case): ReadonlyMap<Scene, Search> {
  return new Walk(value, 'needed').searches;
}

/** What has been played by the time of any line, even one off the winning path. */
export function linesBefore(value: Case, id: Id): Line[] {
  const path = winningPath(value, 'all');
  let end = path.findIndex(({ line }) => line.id === id);
  const found = end < 0 ? findLine(value, id) : undefined;
  if (found && 'owner' in found.place) {
    const place = value.places.find((one) => linesOfPlace(one).some(({ line }) => line.id === id));
    const start = Math.max(
      0,
      path.findIndex(({ searching }) => searching),
    );
    const arrival = { ...BLANK_LINE, background: place?.background ?? '', music: place?.music ?? '' };
    return [...path.slice(0, start).map(({ line }) => line), arrival];
  }
  if (found) {
    const { scene, part } = found.place;
    // A hint, a penalty or a defeat comes at some point in a cross-examination.
    end = path.findIndex((cue) => cue.kind === 'statement' && (scene === undefined || cue.scene === scene));
    const own = linesAt(value, found.place).slice(0, part === 'statements' ? 0 : found.index);
    return [...path.slice(0, end < 0 ? path.length : end).map(({ line }) => line), ...own];
  }
  return path.slice(0, Math.max(0, end)).map(({ line }) => line);
}

/** Where a run of a case stood. It is plain data, to be stored. */
export interface Bookmark {
  readonly id: string;
  readonly index: number;
}

export const bookmarkAt = (cues: readonly Cue[], index: number): Bookmark => ({
  id: cues[index]?.id ?? '',
  index,
});

/** The same cue, wherever edits have moved it. If it has itself been reworded, the same place. */
export function resumeAt(cues: readonly Cue[], { id, index }: Bookmark): number {
  const found = cues.findIndex((cue) => cue.id === id);
  return found >= 0 ? found : Math.min(index, cues.length);
}
