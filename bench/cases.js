/** How long a case takes to open, edit and save, and how that grows with its length. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newCase, newItem, newLine, newRole, newScene, newStatement } from '#assize/case/case';
import { checkCase } from '#assize/case/checks';
import { allLines, changeLine } from '#assize/case/edit';
import { CaseFile } from '#assize/client/cases/case-file';
import { figure } from './host/measure.js';

const LINES = 2000;
const LINES_AN_ITEM = 20;
const CAST = ['Vesper', 'Corvin', 'Judge Tawny', 'Pilfer'];
const OPENINGS = 5;
const KEYS = 41;

/** Scenes of a hundred lines, each with a testimony of ten statements that can be pressed. */
function longCase(lines) {
  let said = 0;
  const speech = () => ({
    who: CAST[said % CAST.length],
    emote: 'thinking',
    says: `This is line ${++said}, and about as long as the lines that people write.`,
  });
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const statement = (index) =>
    newStatement({ ...speech(), answer: index === 7 ? 'Item 1' : '', pressed: many(3, speech) });
  return newCase({
    counsel: CAST[0],
    cast: CAST.map((name) => newRole({ name })),
    evidence: many(lines / LINES_AN_ITEM, (index) =>
      newItem({ name: `Item ${index}`, image: 'badge.png', description: speech().says }),
    ),
    scenes: many(lines / 100, (index) =>
      newScene({
        title: `Scene ${index}`,
        lines: many(60, () => newLine(speech())),
        statements: many(10, statement),
      }),
    ),
  });
}

async function medianMs(count, work) {
  const times = [];
  for (let index = 0; index < count; index++) {
    const start = performance.now();
    await work(index);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[count >> 1];
}

async function measure(lines, folder) {
  let file = await CaseFile.create(folder, longCase(lines));
  const openMs = await medianMs(OPENINGS, async () => (file = await CaseFile.open(file.path)));
  let { value } = file;
  const { id } = allLines(value)[lines / 2].line;
  const type = (index) => (value = changeLine(value, id, { says: 'a'.repeat(index + 1) }));
  const editMs = await medianMs(KEYS, type);
  const saveMs = await medianMs(KEYS, (index) => file.save(type(index)));
  const checkMs = await medianMs(OPENINGS, () => checkCase(value));
  await file.close();
  return { openMs, editMs, saveMs, checkMs };
}

export async function benchCases() {
  const folder = await mkdtemp(join(tmpdir(), 'assize-bench-'));
  try {
    const usual = await measure(LINES, folder);
    const tenfold = await measure(10 * LINES, folder);
    const each = (of) => Object.fromEntries(Object.keys(usual).map((key) => [key, figure(of(key))]));
    return {
      usual: each((key) => usual[key]),
      tenfold: each((key) => tenfold[key]),
      growth: each((key) => tenfold[key] / usual[key]),
    };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
