/** Finding lines and replacing them. Whatever an edit does not touch stays the same object. */
import {
  BLANK_STATEMENT,
  type Case,
  type Id,
  isStatement,
  type Item,
  type Line,
  type Role,
  type Scene,
  type Statement,
} from './case.js';
import { itemNamed, roleNamed } from './names.js';
import { mapPlaces } from './place-edit.js';
import { type CasePlace, leadsOf } from './places.js';

export const CASE_PARTS = ['won', 'lost', 'wrong', 'emptyHanded'] as const;
export const SCENE_PARTS = ['lines', 'statements', 'briefing', 'hint'] as const;

/** One list of lines. */
export type Place =
  | { readonly part: (typeof CASE_PARTS)[number]; readonly scene?: undefined }
  | { readonly part: (typeof SCENE_PARTS)[number]; readonly scene: Id }
  | { readonly part: 'pressed'; readonly scene: Id; readonly statement: Id }
  /** `owner` is a piece, tile, topic or answer, or a witness, whose `talk` is the greeting. */
  | { readonly part: 'talk' | 'shrug'; readonly scene?: undefined; readonly owner: Id };

export interface PlacedLine {
  readonly line: Line;
  readonly place: Place;
  readonly index: number;
}

function placed(lines: readonly Line[], place: Place): PlacedLine[] {
  return lines.flatMap((line, index) => [
    { line, place, index },
    ...(place.part === 'statements' && isStatement(line)
      ? placed(line.pressed, { part: 'pressed', scene: place.scene, statement: line.id })
      : []),
  ]);
}

/** An edit replaces one scene, so what is known of the others still holds. */
const indexByScene = new WeakMap<Scene, ReadonlyMap<Id, PlacedLine>>();
const placedByScene = new WeakMap<Scene, readonly PlacedLine[]>();

/** In reading order, with what pressing brings out after each statement. */
export function linesOfScene(scene: Scene): readonly PlacedLine[] {
  const lines =
    placedByScene.get(scene) ?? SCENE_PARTS.flatMap((part) => placed(scene[part], { part, scene: scene.id }));
  placedByScene.set(scene, lines);
  return lines;
}

export function linesOfPlace(place: CasePlace): PlacedLine[] {
  return [
    ...[...place.witnesses, ...leadsOf(place)].flatMap(({ id, lines }) =>
      placed(lines, { part: 'talk', owner: id }),
    ),
    ...place.witnesses.flatMap(({ id, shrug }) => placed(shrug, { part: 'shrug', owner: id })),
  ];
}

function linesOutsideScenes(value: Case): PlacedLine[] {
  return [
    ...CASE_PARTS.flatMap((part) => placed(value[part], { part })),
    ...value.places.flatMap(linesOfPlace),
  ];
}

export function allLines(value: Case): PlacedLine[] {
  return [...value.scenes.flatMap(linesOfScene), ...linesOutsideScenes(value)];
}

export function findLine(value: Case, id: Id): PlacedLine | undefined {
  for (const scene of value.scenes) {
    const index = indexByScene.get(scene) ?? new Map(linesOfScene(scene).map((one) => [one.line.id, one]));
    indexByScene.set(scene, index);
    if (index.has(id)) return index.get(id);
  }
  return linesOutsideScenes(value).find(({ line }) => line.id === id);
}

export function linesAt(value: Case, place: Place): readonly Line[] {
  if ('owner' in place) {
    const own = value.places
      .flatMap(linesOfPlace)
      .filter(({ place: at }) => 'owner' in at && at.owner === place.owner && at.part === place.part);
    return own.map(({ line }) => line);
  }
  if (place.scene === undefined) return value[place.part];
  const scene = value.scenes.find(({ id }) => id === place.scene);
  if (place.part !== 'pressed') return scene?.[place.part] ?? [];
  return scene?.statements.find(({ id }) => id === place.statement)?.pressed ?? [];
}

/** A list with one of its things changed. It serves for scenes, roles and items too. */
export function changed<T extends { readonly id: Id }>(all: readonly T[], id: Id, change: Partial<T>): T[] {
  return all.map((one) => (one.id === id ? { ...one, ...change } : one));
}

const asStatement = (line: Line): Statement => (isStatement(line) ? line : { ...BLANK_STATEMENT, ...line });

const STATEMENT_KEYS = /^(question|pressed|answer|objection)$/i;

/** A statement that leaves its testimony is followed by what pressing it brought out. */
function asLines(line: Line): readonly Line[] {
  if (!isStatement(line)) return [line];
  const plain = Object.fromEntries(
    Object.entries(line).filter(([key]) => !STATEMENT_KEYS.test(key)),
  ) as unknown as Line;
  const { source } = line;
  if (source?.kind !== 'table') return [plain, ...line.pressed];
  const entries = source.entries.filter(({ key }) => !STATEMENT_KEYS.test(key));
  return [{ ...plain, source: { ...source, entries } }, ...line.pressed];
}

/** Inserting, removing and reordering are all this. Lines become statements, and the reverse, as the place needs. */
export function withLines(value: Case, place: Place, given: readonly Line[]): Case {
  const lines = place.part === 'statements' ? given.map(asStatement) : given.flatMap(asLines);
  if ('owner' in place) {
    const set = <T extends { readonly id: Id }>(one: T): T =>
      one.id === place.owner ? { ...one, [place.part === 'talk' ? 'lines' : 'shrug']: lines } : one;
    return mapPlaces(value, { lead: set, witness: set });
  }
  if (place.scene === undefined) return { ...value, [place.part]: lines };
  const statements = value.scenes.find(({ id }) => id === place.scene)?.statements ?? [];
  const change =
    place.part === 'pressed'
      ? { statements: changed(statements, place.statement, { pressed: lines }) }
      : { [place.part]: lines };
  return { ...value, scenes: changed(value.scenes, place.scene, change) };
}

export function changeLine(value: Case, id: Id, change: Partial<Statement>): Case {
  const found = findLine(value, id);
  return found ? withLines(value, found.place, changed(linesAt(value, found.place), id, change)) : value;
}

/** Gives every line and statement to `change`, which returns the line itself to leave it be. */
function mapLines(value: Case, change: (line: Line) => Line): Case {
  const each = (lines: readonly Line[]): Line[] => lines.map(change);
  const scenes = value.scenes.map((scene) => ({
    ...scene,
    lines: each(scene.lines),
    statements: scene.statements.map((one) => ({ ...one, ...change(one), pressed: each(one.pressed) })),
    briefing: each(scene.briefing),
    hint: each(scene.hint),
  }));
  const { places } = mapPlaces(value, {
    lead: (lead) => ({ ...lead, lines: each(lead.lines) }),
    witness: (witness) => ({ ...witness, lines: each(witness.lines), shrug: each(witness.shrug) }),
  });
  return {
    ...value,
    scenes,
    places,
    ...Object.fromEntries(CASE_PARTS.map((part) => [part, each(value[part])])),
  };
}

function renaming(
  keys: readonly (keyof Statement)[],
  rename: (name: string) => string,
): (line: Line) => Line {
  return (line) =>
    keys.reduce((result, key) => {
      const old = (line as Statement)[key];
      return typeof old === 'string' && rename(old) !== old ? { ...result, [key]: rename(old) } : result;
    }, line);
}

/** Renames a role wherever it is named. It keeps its character. */
export function renameRole(value: Case, role: Role, name: string): Case {
  const rename = (old: string): string => (roleNamed(value, old)?.id === role.id ? name : old);
  const character = role.character || role.name;
  return {
    ...mapPlaces(mapLines(value, renaming(['who', 'with'], rename)), {
      witness: (witness) => ({ ...witness, who: rename(witness.who) }),
    }),
    counsel: rename(value.counsel),
    cast: changed(value.cast, role.id, { name, character: character === name ? '' : character }),
    evidence: value.evidence.map((item) =>
      item.secret ? { ...item, secret: item.secret.map(rename) } : item,
    ),
  };
}

export function renameItem(value: Case, item: Item, name: string): Case {
  const rename = (old: string): string => (itemNamed(value, old)?.id === item.id ? name : old);
  const needing = <T extends { readonly needs: readonly string[] }>(one: T): T => ({
    ...one,
    needs: one.needs.map(rename),
  });
  const renamed = mapPlaces(mapLines(value, renaming(['shows', 'enters', 'answer'], rename)), {
    lead: (lead, isAnswer) => ({
      ...needing(lead),
      clue: rename(lead.clue),
      name: isAnswer ? rename(lead.name) : lead.name,
    }),
    door: needing,
  });
  return {
    ...renamed,
    scenes: renamed.scenes.map(needing),
    evidence: changed(value.evidence, item.id, { name }),
  };
}
