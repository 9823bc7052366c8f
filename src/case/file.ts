/** The keys of a case file. A new part of the format is a type in case.ts and a `record` here. */
import { STOCK_PALETTE } from '../content/text-colors.js';
import { SHOUTS } from '../protocol/ic-message.js';
import { BANNERS } from '../protocol/shared-packets.js';
import { MAX_LIMIT_SECONDS } from '../room/case-messages.js';
import {
  type Banner,
  BLANK_CASE,
  BLANK_ITEM,
  BLANK_LINE,
  BLANK_ROLE,
  BLANK_SCENE,
  BLANK_STATEMENT,
  type Case,
  FORMAT,
  type Item,
  type Line,
  type Role,
  type Scene,
  type Statement,
} from './case.js';
import { placeField } from './place-file.js';
import {
  choiceAmong,
  type Field,
  flag,
  list,
  names,
  oneOf,
  placeOf,
  type Reading,
  scalar,
  scalarNode,
  text,
  type UnknownKey,
  whole,
} from './toml/fields.js';
import { printToml } from './toml/print.js';
import { type Fields, record } from './toml/record.js';
import { scanToml } from './toml/scan.js';
import { FileFault, type Table } from './toml/tree.js';

export { FileFault };

const COLORS = STOCK_PALETTE.map(({ name }) => name.toLowerCase()).filter((name) => name !== '');

const color = scalar(
  `one of ${COLORS.join(', ')}, or a number below ${STOCK_PALETTE.length}`,
  (value) => {
    const number = typeof value === 'number' ? value : COLORS.indexOf(choiceAmong(COLORS, value) ?? '');
    return number in STOCK_PALETTE ? number : undefined;
  },
  (number) => COLORS[number] ?? number,
);
const percent = whole(-100, 100);

const LINE_FIELDS: Fields<Line> = {
  background: text,
  music: text,
  banner: oneOf(Object.keys(BANNERS) as Banner[]),
  enters: text,
  who: text,
  emote: text,
  narrator: flag,
  side: text,
  showname: text,
  color,
  shout: oneOf(SHOUTS),
  shoutFile: text,
  shows: text,
  pre: flag,
  immediate: flag,
  flip: flag,
  additive: flag,
  screenshake: flag,
  realization: flag,
  slide: flag,
  sfx: text,
  effect: text,
  effectSound: text,
  blips: text,
  desk: whole(0, 5),
  x: percent,
  y: percent,
  with: text,
  withEmote: text,
  withX: percent,
  withY: percent,
  withFlip: flag,
  behind: flag,
  says: text,
  tip: text,
  waits: flag,
  note: text,
};
const SPEECH = {
  aliases: { colour: 'color' },
  identity: ({ who, says, music, banner }: Line) => [who, says, music, banner].join('\n'),
} as const;

const lines = list(
  record<Line>({ ...SPEECH, fields: LINE_FIELDS, blank: BLANK_LINE, style: 'inline' }),
  'column',
);

const statement = record<Statement>({
  ...SPEECH,
  fields: { ...LINE_FIELDS, answer: text, objection: text, question: text, pressed: lines },
  blank: BLANK_STATEMENT,
  style: 'header',
});

const scene = record<Scene>({
  fields: {
    title: text,
    note: text,
    testimony: flag,
    lines,
    places: names,
    needs: names,
    minutes: whole(0, MAX_LIMIT_SECONDS / 60),
    briefing: lines,
    hint: lines,
    statements: list(statement, 'headers'),
  },
  blank: BLANK_SCENE,
  aliases: { opening: 'lines' },
  identity: ({ title }) => `scene ${title}`,
  style: 'header',
});

const roleTable = record<Role>({
  fields: { name: text, character: text, side: text, brief: text },
  blank: BLANK_ROLE,
  identity: ({ name }) => `role ${name}`,
  style: 'header',
});

/** A role that is only a character may be only its name. */
const role: Field<Role> = {
  read(node, key, reading) {
    if (node.kind === 'table') return roleTable.read(node, key, reading);
    const entries = [{ key: 'name', written: 'name', node }];
    const table: Table = { ...placeOf(node), kind: 'table', style: 'inline', entries, closing: [] };
    return { ...roleTable.read(table, key, reading), source: node };
  },
  write(value) {
    const { name, character, side, brief, source } = value;
    return source?.kind === 'scalar' && character + side + brief === ''
      ? text.write(name, source)
      : roleTable.write(value, undefined);
  },
};

/** `true` keeps an item from every role. */
const secret: Field<Item['secret']> = {
  read(node, key, reading) {
    if (node.kind !== 'scalar' || typeof node.value === 'string') return names.read(node, key, reading);
    return flag.read(node, key, reading) ? [] : null;
  },
  write: (roles, old) => (roles?.length ? names.write(roles, old) : scalarNode(true, old)),
};

const item = record<Item>({
  fields: { name: text, image: text, description: text, later: flag, secret },
  blank: BLANK_ITEM,
  identity: ({ name }) => `item ${name}`,
  style: 'header',
});

const file = record<Case>({
  fields: {
    format: scalar(
      `${FORMAT}, without quotes; a higher format needs a newer Assize`,
      (value) => (value === FORMAT ? FORMAT : undefined),
      Number,
    ),
    title: text,
    author: text,
    summary: text,
    notes: text,
    background: text,
    counsel: text,
    pace: whole(0, 1000),
    penalty: whole(1, 10),
    cast: list(role, 'headers'),
    emptyHanded: lines,
    wrong: lines,
    won: lines,
    lost: lines,
    evidence: list(item, 'headers'),
    places: list(placeField(lines), 'headers'),
    scenes: list(scene, 'headers'),
  },
  blank: BLANK_CASE,
  aliases: { rounds: 'scenes' },
  style: 'header',
});

const unknownByFile = new WeakMap<object, readonly UnknownKey[]>();

/** Throws a `FileFault`, with the line and the cause, for a wrong file. */
export function readCase(toml: string): Case {
  const root = scanToml(toml);
  const reading: Reading = { unknown: [], ids: new Map() };
  unknownByFile.set(root, reading.unknown);
  return file.read(root, 'case', reading);
}

/** Only what has changed since the last call is worked out again. */
export function writeCase(value: Case): string {
  return printToml(file.write(value, undefined) as Table);
}

/** The keys that meant nothing when the file was read. They are kept, but may be misspelt. */
export function unknownKeys({ source }: Case): readonly UnknownKey[] {
  return (source && unknownByFile.get(source)) ?? [];
}
