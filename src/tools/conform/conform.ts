/** Drives two real visits through all that a server's dialect offers. */
import { AssetEngine } from '../../assets/engine.js';
import { noticeText } from '../../client/visit/notice.js';
import { createVisit, type VisitOptions } from '../../client/visit/visit.js';
import { messageOf } from '../../common/errors.js';
import { currentHub } from '../../court/session/hubs.js';
import type { SessionState } from '../../court/session/state.js';
import { webSocketDial } from '../../net/game-socket.js';
import { Network } from '../../net/network.js';
import type { ServerAddress } from '../../net/server-address.js';
import { EVIDENCE } from './evidence.js';
import { MODERATING } from './moderating.js';
import { Player } from './player.js';
import { Recording } from './recording.js';
import { ROOM, TAKING_CHARGE } from './room.js';
import { SPEAKING } from './speaking.js';
import { TESTIMONY } from './testimony.js';
import { insist, Trial, type Check, type Pass } from './trial.js';

export const CHECKS: readonly Check[] = [
  ...TAKING_CHARGE,
  ...SPEAKING,
  ...EVIDENCE,
  ...ROOM,
  ...TESTIMONY,
  ...MODERATING,
];

export interface ConformOptions {
  readonly address: ServerAddress;
  /** What follows `/login`. Without it, a moderator's tools are not tried. */
  readonly login?: string;
  /** Where to play; the second area unless given. */
  readonly area?: string;
  /** Whether to end by banning the run's own address. */
  readonly ban?: boolean;
  readonly onResult?: (result: Result) => void;
}

export interface Result {
  readonly check: string;
  readonly outcome: Pass | 'not offered' | 'not tried' | 'failed';
  readonly failure?: string;
}

export interface Report {
  readonly family: string;
  /** As the server names itself. */
  readonly software: string;
  readonly results: readonly Result[];
  /** What the second player heard, as a dialect's test reads it. */
  readonly recording: string;
}

function isOffered({ tools, offered }: Check, session: SessionState): boolean {
  return (
    (tools?.some((tool) => session.dialect.tools[tool] !== undefined) ?? true) && (offered?.(session) ?? true)
  );
}

async function attempt(check: Check, trial: Trial, { login, ban }: ConformOptions): Promise<Result> {
  const { host, guest } = trial;
  if (!isOffered(check, host.session)) return { check: check.name, outcome: 'not offered' };
  if (check.needs && (login === undefined || (check.needs === 'ban' && !ban)))
    return { check: check.name, outcome: 'not tried' };
  try {
    await trial.gather().finally(() => [host, guest].forEach((player) => player.forget()));
    const outcome = (await check.run(trial)) ?? 'yes';
    const thrownOut = check.removes ? undefined : (host.ending ?? guest.ending);
    insist(thrownOut === undefined, thrownOut ?? '');
    return { check: check.name, outcome };
  } catch (error) {
    const clues = [...host.notices, ...guest.notices]
      .map(noticeText)
      .concat(host.told.slice(-200), guest.told.slice(-200));
    const failure = [messageOf(error), ...clues].filter(Boolean).join(' | ').replace(/\s+/g, ' ');
    return { check: check.name, outcome: 'failed', failure };
  }
}

async function open(trial: Trial, area: string | undefined): Promise<void> {
  // One after the other, so that the second sees which character the first has taken.
  for (const player of [trial.host, trial.guest]) {
    await player.join();
    await player.takeCharacter();
  }
  const { session } = trial.host;
  const [lobby, ...others] = session.areas.slice(currentHub(session) ? 1 : 0).map(({ name }) => name);
  const court = others.find((name) => area === undefined || name.replace(/^\[\d+\] /, '') === area);
  insist(lobby && court, 'The run needs an area other than the first. Name one with --area.');
  Object.assign(trial, { lobby, court });
}

/** Rejects if the server cannot be joined. */
export async function conform(options: ConformOptions): Promise<Report> {
  const network = new Network();
  const engine = new AssetEngine({ network });
  // The server's asset address is another address, so nothing is fetched.
  engine.configure({ localOnly: true });
  const { address } = options;
  const player = async (name: string, own?: Partial<VisitOptions>): Promise<Player> =>
    new Player(
      await createVisit({ address, name: '', reach: 'any', network, library: engine.library(), ...own }),
      name,
    );
  const recording = new Recording();
  const dial = recording.tap(webSocketDial(network, address.url, 'any'));
  const trial = new Trial(
    await player('Conform Host'),
    await player('Conform Guest', { persona: 'guest', dial }),
    options.login,
  );
  try {
    await open(trial, options.area);
    const { dialect, server } = trial.host.session;
    const results: Result[] = [];
    for (const check of CHECKS) {
      const result = await attempt(check, trial, options);
      results.push(result);
      options.onResult?.(result);
    }
    return {
      family: dialect.family,
      software: `${server.software} ${server.version}`,
      results,
      recording: recording.text(dialect),
    };
  } finally {
    await Promise.all([trial.host.visit.close(), trial.guest.visit.close()]);
    await engine.close();
    await network.close();
  }
}
