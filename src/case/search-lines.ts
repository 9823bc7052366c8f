/** An investigation as lines, for where there is no floor: a film, a cue list, or a case that the host plays. */
import { t } from '../common/i18n.js';
import { STOP_TRACK } from '../protocol/shared-packets.js';
import { BLANK_LINE, type Case, type Item, lastCue, type Line } from './case.js';
import type { Move } from './explore.js';
import { itemNamed } from './names.js';

const madeUp = (id: string, set: Partial<Line>): Line => ({ ...BLANK_LINE, id, ...set });

/** It has a name because AO2-Client logs any line with evidence as somebody presenting it. */
export const foundLine = (id: string, { name }: Item): Line =>
  madeUp(`${id}/found`, {
    showname: t('Investigation'),
    shows: name,
    says: t('Found: {clue}.', { clue: name }),
  });

/** Each comes with whether it stands in the file. They end by putting back the stage that the lines `before` had set. */
export function* searchLines(
  value: Case,
  moves: readonly Move[],
  before: readonly Line[],
): Generator<[line: Line, written: boolean]> {
  const met = new Set<object>();
  for (const [at, move] of moves.entries()) {
    const { place, lead } = move;
    const { background, music, description } = place;
    if (place !== moves[at - 1]?.place)
      yield [
        madeUp(`${lead.id}/place`, {
          background,
          music,
          says: (!met.has(place) && description) || place.name,
        }),
        false,
      ];
    met.add(place);
    if (move.kind === 'search') {
      if (move.lead.description !== '')
        yield [madeUp(`${lead.id}/search`, { says: move.lead.description }), false];
    } else if (!met.has(move.witness)) {
      met.add(move.witness);
      for (const line of move.witness.lines) yield [line, true];
    }
    for (const line of lead.lines) yield [line, true];
    const clue = itemNamed(value, lead.clue);
    if (clue && !met.has(clue)) {
      met.add(clue);
      yield [foundLine(lead.id, clue), false];
    }
  }
  const last = moves.at(-1);
  if (!last) return;
  const background = lastCue(before, 'background') || value.background;
  const music = moves.some(({ place }) => place.music !== '') ? lastCue(before, 'music') || STOP_TRACK : '';
  if (background + music !== '') yield [madeUp(`${last.lead.id}/back`, { background, music }), false];
}
