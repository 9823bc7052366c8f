/** Waiting for what a server does about a request. Each wait also ends with the connection. */
import type { ServerPacketOf } from '../../../protocol/server-packets.js';
import type { BANNERS } from '../../../protocol/shared-packets.js';
import type { CourtEvents } from '../court-events.js';
import type { Visit } from '../visit.js';
import type { Delivery } from './delivery.js';

type Listen = <Name extends keyof CourtEvents>(
  name: Name,
  hear: (...values: CourtEvents[Name]) => void,
) => void;

/** How long `askServer` waits. */
const PATIENCE_MS = 10_000;

/** Resolves to what `finish` is given, or to false if the connection ends first. Then `on` hears no more. */
export function whileLinked<Result = boolean>(
  { court }: Visit,
  start: (finish: (result: Result | false) => void, on: Listen) => void,
): Promise<Result | false> {
  const stops: (() => void)[] = [];
  return new Promise<Result | false>((finish) => {
    const on: Listen = (name, hear) => stops.push(court.events.on(name, hear));
    on('link', () => finish(false));
    start(finish, on);
  }).finally(() => stops.forEach((stop) => stop()));
}

/** Whether the server put the banner up. If not, a notice has said so. */
export function raiseBanner(visit: Visit, banner: keyof typeof BANNERS): Promise<boolean> {
  return whileLinked(visit, (finish, on) => {
    on('packet', ({ type }) => type === 'RT' && finish(true));
    if (!visit.actions.showBanner(banner, () => finish(false))) finish(false);
  });
}

/**
 * All that the server says in OOC until it has dealt with a command, since its first line may be about something
 * else. Undefined if the command did not get there.
 */
export async function answersTo(
  visit: Visit,
  send: () => Promise<Delivery>,
): Promise<ServerPacketOf<'CT'>[] | undefined> {
  const told: ServerPacketOf<'CT'>[] = [];
  const answered = await whileLinked(visit, (finish, on) => {
    on('packet', (packet) => packet.type === 'CT' && packet.fromServer && told.push(packet));
    void send().then(({ delivered }) => {
      if (delivered) visit.link.afterAnswers(() => finish(true));
      else finish(false);
    });
  });
  return answered ? told : undefined;
}

/** Sends a command, and resolves to the server's first line that `isAnswer`, or to undefined if none comes. */
export async function askServer(
  visit: Visit,
  command: string,
  isAnswer: (text: string) => boolean,
): Promise<string | undefined> {
  const answer = await whileLinked<string>(visit, (finish, on) => {
    setTimeout(finish, PATIENCE_MS, false).unref();
    on('packet', (packet) => {
      if (packet.type === 'CT' && packet.fromServer && isAnswer(packet.text)) finish(packet.text);
    });
    if (!visit.ooc.command([command])) finish(false);
  });
  return answer === false ? undefined : answer;
}
