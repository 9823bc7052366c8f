import { join } from 'node:path';
import type { Library } from '../../assets/library.js';
import { systemClock, type Clock } from '../../common/clock.js';
import { newSession } from '../../court/session/state.js';
import type { Reach } from '../../net/address-rule.js';
import { webSocketDial, type Dial } from '../../net/game-socket.js';
import { hardwareIdFor, readMachineId } from '../../net/hardware-id.js';
import { onNetworkChange } from '../../net/network-change.js';
import type { Network } from '../../net/network.js';
import type { ServerAddress } from '../../net/server-address.js';
import type { FloorCommand } from '../../room/commands.js';
import { Actions } from './actions.js';
import { reclaimCmSeat } from './commands/cm-seat.js';
import { CourtModel } from './court-model.js';
import { Drafts } from './drafts.js';
import { CasePlay } from './floor/case-play.js';
import { Following } from './floor/following.js';
import { Link } from './link/link.js';
import { Outcomes } from './link/outcomes.js';
import { serverFolderName, visitFileName } from './log/log-format.js';
import { keepLog } from './log/visit-log.js';
import { Seat } from './seat.js';
import { ChatLines } from './speaking/chat-lines.js';
import { OocChat } from './speaking/ooc-chat.js';
import { OocEchoes } from './speaking/ooc-echoes.js';
import { Outbox } from './speaking/outbox.js';
import { Speech } from './speaking/speech.js';
import { Testimony } from './testimony/testimony.js';
import { Warming } from './warming.js';

export interface VisitOptions {
  readonly address: ServerAddress;
  /** The server's name in the list or the phone book; '' if it has none. */
  readonly name: string;
  /** `public` for an address from a public list, and `any` for one that the player gave. */
  readonly reach: Reach;
  readonly network: Network;
  /** The visit points it at the server's content, and closes it. */
  readonly library: Library;
  /** Leaves the library pointing where it does, whatever the server says. */
  readonly keepsOrigin?: boolean;
  /** Where every server's logs go. Without one, nothing is written. */
  readonly logFolder?: string;
  /** The visit closes it. Without one, no unsent text is kept. */
  readonly drafts?: Drafts;
  /** Sets a second visit from this computer apart, for servers that know a player by their hardware id. */
  readonly persona?: string;
  readonly clock?: Clock;
  readonly dial?: Dial;
}

/** One stay on one server, through any number of reconnections. It draws nothing. */
export interface Visit {
  readonly address: ServerAddress;
  readonly name: string;
  /** The path, under the log folder and without extension, for this visit's log and demo. */
  readonly fileStem: string;
  readonly court: CourtModel;
  readonly link: Link;
  readonly seat: Seat;
  readonly speech: Speech;
  readonly ooc: OocChat;
  readonly actions: Actions;
  readonly casePlay: CasePlay;
  readonly following: Following;
  readonly drafts: Drafts;
  readonly testimony: Testimony;
  /** Leaves for good. Resolves once the log is written. */
  close(): Promise<void>;
}

const usedStems = new Set<string>();

/** Two visits that begin within one second must not write into each other's log and demo. */
function unusedStem(folder: string, at: number): string {
  const stem = join(folder, visitFileName(at));
  if (usedStems.has(stem)) return unusedStem(folder, at + 1000);
  usedStems.add(stem);
  return stem;
}

/** Subscribe to the visit's events, then call `link.connect()`. */
export async function createVisit(options: VisitOptions): Promise<Visit> {
  const { address, network, library, logFolder, clock = systemClock, drafts = new Drafts() } = options;
  const name = options.name || `${address.host}:${address.port}`;
  const hardwareId = hardwareIdFor((await readMachineId()) + (options.persona ?? ''), address.host);
  const court = new CourtModel({ library, clock, session: newSession(hardwareId), wallTime: Date.now });
  const link = new Link(
    court,
    clock,
    options.dial ?? webSocketDial(network, address.url, options.reach),
    hardwareId,
    address.invitation,
  );
  const stopWatching = options.dial ? undefined : onNetworkChange(() => link.recheck());
  const ooc = new OocChat(court, link, new OocEchoes(court, link, clock), new ChatLines(drafts, 'ooc'));
  const speech = new Speech(court, new Outbox(court, link, clock, ooc), new ChatLines(drafts, 'ic'));
  const outcomes = new Outcomes(court, link, clock);
  const seat = new Seat(court, link, { speech, ooc }, outcomes);
  const actions = new Actions(court, link, outcomes);
  const askFloor = (command: FloorCommand): void => void actions.sendFloor(JSON.stringify(command));
  const following = new Following(court, seat, (to) => askFloor({ type: 'walk', ...to }), clock);
  const casePlay = new CasePlay(
    clock,
    () => court.events.emit('changed'),
    (request) => {
      // These walk the figure somewhere of the player's own choosing.
      if (['search', 'talk', 'go'].includes(request.type)) following.follow(undefined);
      askFloor(request);
    },
  );
  reclaimCmSeat(court, link, ooc, clock);
  const warming = new Warming(court, speech, clock);
  const fileStem = unusedStem(serverFolderName(options.name, address), Date.now());
  const log = logFolder
    ? keepLog(court, join(logFolder, `${fileStem}.log`), { name, address }, clock)
    : undefined;

  let origin: string | null = null;
  const followOrigin = (): void => {
    if (options.keepsOrigin || origin === court.session.server.assetUrl) return;
    origin = court.session.server.assetUrl;
    library.setOrigin(origin ?? undefined, network.reachOf(address.url));
  };
  court.events.on('assetUrl', followOrigin);
  court.events.on('joined', followOrigin);
  court.events.on('joined', () => (drafts.dialect = court.session.dialect));
  court.events.on('area', () => library.cancelSpeculation());
  court.events.on('link', ({ state }) => {
    if (state !== 'ended' && state !== 'left') return;
    court.playback.clear();
    court.playback.stopMusic();
  });

  return {
    address,
    name,
    fileStem,
    court,
    link,
    speech,
    ooc,
    drafts,
    seat,
    actions,
    casePlay,
    following,
    testimony: new Testimony(court),
    async close() {
      stopWatching?.();
      link.leave();
      drafts.close();
      warming.close();
      court.close();
      library.close();
      await log?.flushed();
    },
  };
}
