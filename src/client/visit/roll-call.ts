/** Reads the `/getarea` reply of tsuserver3 and KFO-Server: their only word of IPIDs, and tsuserver3's of ids. */
import type { SessionState } from '../../court/session/state.js';

export interface RollEntry {
  readonly id: number;
  /** What follows the id: the character, and names that players choose. */
  readonly text: string;
  /** Given to moderators only. */
  readonly ipid: number | undefined;
}

const HEAD_COUNT =
  /^\s*(?:People in this area: \d+\r\n=== .* ===\r\n\[.*?\]: \[(\d+) users\]|📍 Clients in .*\(users: (\d+)\))/u;
const ROW = /^(.*?)\[(\d+)\] (.*)$/su;
const IPID = / \((\d+)\)(?=:|$)/g;

/** Only KFO-Server tells of players elsewhere. It may number its areas' names, and may list its hub first. */
export function rollCallCommand(
  { areas, area }: Pick<SessionState, 'areas' | 'area'>,
  place: number,
): string {
  const name = areas[place]?.name;
  if (place === area || name === undefined) return '/getarea';
  const hubRows = areas[0]?.name.startsWith('🌍[') ? 1 : 0;
  return `/getarea ${/^\[(\d+)\]/.exec(name)?.[1] ?? place - hubRows}`;
}

export function isRollCall(reply: string): boolean {
  return /^\s*(People in this area: |📍 Clients in )/u.test(reply);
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
