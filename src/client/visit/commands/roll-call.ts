/** Reads a server's list of who is here: its only word of IPIDs, and of ids where it has no player list. */
import { currentHub } from '../../../court/session/hubs.js';
import type { SessionState } from '../../../court/session/state.js';
import { askServer } from '../link/answers.js';
import type { Person } from '../people.js';
import type { Visit } from '../visit.js';

export interface RollEntry {
  readonly id: number;
  /** What follows the id: the character, and names that players choose. */
  readonly text: string;
  /** Given to moderators only. */
  readonly ipid: number | undefined;
}

const HEAD_COUNT =
  /^\s*(?:People in this area: \d+\r\n=== .* ===\r\n\[.*?\]: \[(\d+) [uU]sers\]|📍 Clients in .*\(users: (\d+)\))/u;
const ROW = /^(.*?)\[(\d+)\] (.*)$/su;
const IPID = / \((\d+)\)(?=:|$)/g;

/** Only KFO-Server tells of players elsewhere. It may number its areas' names, and may list its hub first. */
export function rollCallCommand(
  { areas, area }: Pick<SessionState, 'areas' | 'area'>,
  place: number,
  command = '/getarea',
): string {
  const name = areas[place]?.name;
  if (place === area || name === undefined) return command;
  const hubRows = currentHub({ areas }) ? 1 : 0;
  return `${command} ${/^\[(\d+)\]/.exec(name)?.[1] ?? place - hubRows}`;
}

/**
 * Players' names are in the reply unescaped, so one could pose as another's row or IPID. Whatever could be
 * read in two ways is left out, since a wrong guess bans a bystander.
 */
export function readRollCall(reply: string): RollEntry[] {
  const head = HEAD_COUNT.exec(reply);
  const rows = reply
    .slice(head?.[0].length)
    .split('\r\n')
    .slice(1)
    .filter((line) => line !== '' && !line.startsWith('[RCM]'));
  if (!head || rows.length !== Number(head[1] ?? head[2])) return [];
  return rows.flatMap((row) => {
    const [, , id, text = ''] = ROW.exec(row) ?? [];
    const ipids = [...text.matchAll(IPID)].map(([, digits]) => Number(digits));
    return id === undefined
      ? []
      : [{ id: Number(id), text, ipid: ipids.length === 1 ? ipids[0] : undefined }];
  });
}

/** The one entry for a player, known by id or else by character. */
export function findInRoll(
  roll: readonly RollEntry[],
  { id, character }: { id: number | null; character: string },
): RollEntry | undefined {
  const exact = roll.filter((entry) => (id === null ? entry.text === character : entry.id === id));
  const found =
    exact.length > 0 || id !== null ? exact : roll.filter(({ text }) => text.startsWith(`${character} (`));
  return found.length === 1 ? found[0] : undefined;
}

/** A player's id or IPID, asking the server if need be. Undefined if its answer leaves that unclear. */
export async function numberOf(
  visit: Visit,
  person: Person,
  kind: 'id' | 'ipid',
): Promise<number | undefined> {
  if (kind === 'id' && person.id !== null) return person.id;
  const { session } = visit.court;
  const { rollCall, tools } = session.dialect;
  if (!rollCall || typeof tools.listPlayers !== 'string') return undefined;
  const command = rollCallCommand(session, person.area, tools.listPlayers);
  const reply = (await askServer(visit, command, (text) => rollCall.reply.test(text))) ?? '';
  const roll = rollCall.row
    ? Array.from(reply.matchAll(rollCall.row), ([, id, text = '']) => ({
        id: Number(id),
        text,
        ipid: undefined,
      }))
    : readRollCall(reply);
  return findInRoll(roll, person)?.[kind];
}
