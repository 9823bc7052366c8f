/** What the testimony recorder does with IC lines. */
import { stepOf, type Statement, type Testimony } from '../casing/testimony.js';
import type { IcMessage } from '../../protocol/ic-message.js';
import { BANNERS } from '../../protocol/shared-packets.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import type { Area } from './area.js';
import type { Court } from './court.js';
import type { Player } from './player.js';

const GREEN = 1;
const ORANGE = 3;

/** A shout or an addition belongs to the moment at which it was spoken. */
function statementOf({ area, character }: Player, message: IcMessage): Statement {
  return {
    message: { ...message, shout: null, additive: false, evidence: 0 },
    slot: character?.name ?? '',
    exhibit: area.evidence.items[message.evidence - 1]?.name,
  };
}

/** Starts a testimony with this line as its title, and gives the line as the area is to see it. */
export function entitle(player: Player, testimony: Testimony, line: IcMessage): IcMessage {
  const title = {
    ...line,
    color: ORANGE,
    text: line.text.startsWith('~~') ? line.text : `~~-- ${line.text} --`,
  };
  testimony.lines.push(statementOf(player, title));
  player.area.send({ type: 'RT', ...BANNERS.testimony });
  return title;
}

/** Takes the line down if the recorder is waiting for it, and gives it as the area is to see it. */
export function takeDown(player: Player, line: IcMessage): IcMessage {
  const { area } = player;
  const { testimony } = area;
  if (!testimony || line.text.trim() === '') return line;
  if (testimony.lines.length === 0) return entitle(player, testimony, line);
  const { awaited } = testimony;
  if (!testimony.hears(line.side) && awaited?.by !== player.key) return line;
  if (!awaited) {
    if (testimony.phase !== 'recording') return line;
    testimony.insert(statementOf(player, line));
    if (testimony.count >= LIMITS.statements) {
      testimony.pause();
      area.announce(`The testimony is full at ${LIMITS.statements} statements, so the recording has ended.`);
    }
    return line;
  }
  if (awaited.change === 'add') testimony.insert(statementOf(player, line));
  else testimony.replace(testimony.at, statementOf(player, line));
  testimony.awaited = undefined;
  area.announce(
    `${player.label} ${awaited.change === 'add' ? 'added' : 'amended'} statement ${testimony.at}.`,
  );
  return { ...line, color: GREEN };
}

/** Acts on `>`, `<`, `=` or `>3` in a cross-examination, and says whether the text was one of them. */
export function steer(court: Court, player: Player, text: string): boolean {
  const { testimony } = player.area;
  if (!testimony || testimony.phase === 'paused') return false;
  const number = stepOf(text, testimony);
  if (number === undefined) return false;
  if (testimony.phase === 'recording')
    refuse('The testimony is still being recorded. A CM starts the cross-examination with /examine.');
  goTo(court, player, testimony, number);
  return true;
}

export function goTo(court: Court, player: Player, testimony: Testimony, number: number): void {
  const statement = testimony.statement(number);
  testimony.at = number;
  replay(court, player.area, { ...statement, message: { ...statement.message, color: GREEN } });
  player.area.announce(`${player.label} went to statement ${number} of ${testimony.count}.`);
}

/** Evidence is shown only while everyone may see it, so a replay gives no secret away. */
export function replay(court: Court, area: Area, { message, slot, exhibit }: Statement): void {
  const evidence = area.evidence.items.findIndex(({ name, secret }) => name === exhibit && !secret) + 1;
  area.speak({ ...message, charId: court.charIdOf(slot), evidence });
}
