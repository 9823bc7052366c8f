import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { unescapeField } from '#assize/protocol/frame';
import { parseFloorMessage } from '#assize/room/messages';
import { Mirror } from '#assize/room/mirror';
import { TICK_MS } from '#assize/room/model';
import { cpuMs, figure, percentile, withHost } from './measure.js';
import { Player } from './player.js';

const JOINING_AT_ONCE = 25;
const SETTLING_MS = 3 * TICK_MS;

/** The largest floor there can be, with a pillar on every fourth tile each way for paths to go round. */
function hallFile() {
  const row = (y) => Array.from({ length: 64 }, (_, x) => (x % 4 === 2 && y % 4 === 2 ? 'x' : '0')).join('');
  return `heightmap = """\n${Array.from({ length: 64 }, (_, y) => row(y)).join('\n')}"""\nentry = { x = 32, y = 32 }`;
}

/** `hall` is one 64 x 64 room; otherwise the rooms are the built-in courtroom. */
export function crowd({ rooms, perRoom, seconds, hall = false }) {
  const areas = Array.from({ length: rooms }, (_, index) => ({
    name: `Room ${index}`,
    floor: hall ? 'hall.toml' : 'courtroom',
  }));
  return withHost({ characters: perRoom, areas, files: { 'hall.toml': hallFile() } }, async (host) => {
    const groups = areas.map(() => []);
    try {
      await fill(host.address, groups, perRoom);
      const joiningCpuSeconds = figure(cpuMs(host.pid) / 1000);
      await sleep(SETTLING_MS);
      return {
        clients: rooms * perRoom,
        rooms,
        seconds,
        joiningCpuSeconds,
        ...(await play(host, groups, seconds, hall)),
      };
    } finally {
      for (const player of groups.flat()) player.leave();
    }
  });
}

async function fill(address, groups, perRoom) {
  const seats = groups.flatMap((group, room) =>
    Array.from({ length: perRoom }, (_, charId) => ({ group, room, charId })),
  );
  const usher = async () => {
    for (let seat; (seat = seats.pop());) {
      const player = await Player.join(address);
      seat.group.push(player);
      player.enter(seat.room);
      await player.pick(seat.charId);
      watch(player, seat.group[0] === player);
    }
  };
  await Promise.all(Array.from({ length: JOINING_AT_ONCE }, usher));
}

/** Every player notes the ticks it is sent. One in each room also keeps a copy of the room, to set against a later snapshot. */
function watch(player, keepsCopy) {
  Object.assign(player, { ticks: new Set(), lines: new Set(), steps: 0 });
  player.on('MS', (frame) => player.lines.add(frame.split('#')[5]));
  player.on('FLOOR', (frame) => {
    const tick = /^FLOOR#\{"type":"delta","tick":(\d+)/.exec(frame)?.[1];
    if (tick) player.ticks.add(Number(tick));
    if (!keepsCopy) return;
    const message = parseFloorMessage(unescapeField(frame.slice('FLOOR#'.length, -2)));
    if (message.type === 'snapshot') {
      player.agrees = isDeepStrictEqual(player.copy?.state(), message.room);
      player.copy = new Mirror(message.room);
      player.onSnapshot?.();
    } else if (message.type === 'delta') {
      player.copy.apply(message);
      player.steps += (message.moves?.length ?? 0) / 6;
    }
  });
  player.floor({ type: 'watch' });
}

/** Each tick, one player in each room speaks, and one in eight picks a new tile to walk to. */
async function play(host, groups, seconds, hall) {
  const players = groups.flat();
  await Promise.all(players.map((player) => player.ping()));
  const firstTicks = groups.map(
    (group) => Math.max(...group.flatMap(({ ticks }) => [...ticks].slice(-1))) + 1,
  );
  for (const [witness] of groups) witness.steps = 0;
  await host.takeReport();
  const [startedAt, cpuBefore] = [performance.now(), cpuMs(host.pid)];

  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  // The courtroom's well has no door or teleport, which would take a player out of their room.
  const anywhere = () => (hall ? { x: below(64), y: below(64) } : { x: 1 + below(11), y: 3 + below(7) });
  const rounds = (seconds * 1000) / TICK_MS;
  for (let round = 0; round < rounds; round++) {
    for (const group of groups) {
      group[round % group.length].say(`Line ${round}, which is about as long as most lines in a trial.`);
      for (const [seat, player] of group.entries()) {
        if (round === 0 || (seat + round) % 8 === 0) player.floor({ type: 'walk', ...anywhere() });
      }
    }
    await sleep(startedAt + (round + 1) * TICK_MS - performance.now());
  }
  await Promise.allSettled(players.map((player) => player.ping()));
  const [cpu, elapsed] = [cpuMs(host.pid) - cpuBefore, performance.now() - startedAt];
  const { ticks, rss } = await host.takeReport();
  const steps = groups.reduce((sum, [witness]) => sum + witness.steps, 0);

  const deltas = groups.map((group, room) =>
    [...new Set(group.flatMap((player) => [...player.ticks]))].filter((tick) => tick >= firstTicks[room]),
  );
  await Promise.all(
    groups.map(([witness]) => {
      witness.floor({ type: 'watch' });
      return Promise.race([witness.gone, new Promise((resolve) => (witness.onSnapshot = resolve))]);
    }),
  );
  await Promise.allSettled(players.map((player) => player.ping()));
  const missed = groups.flatMap((group, room) =>
    group.flatMap((player) => deltas[room].filter((tick) => !player.ticks.has(tick))),
  );
  return {
    linesExpected: players.length * rounds,
    linesLost: players.reduce((sum, { lines }) => sum + rounds - lines.size, 0),
    linesNotLogged: groups.length * rounds - (await host.linesLogged()),
    deltasExpected: groups.reduce((sum, group, room) => sum + group.length * deltas[room].length, 0),
    deltasLost: missed.length,
    roomsOutOfStep: groups.filter(([witness]) => !witness.agrees).length,
    movesPerTick: figure(steps / rounds),
    ticks: ticks.length,
    tickMedianMs: figure(percentile(ticks, 50)),
    tickP99Ms: figure(percentile(ticks, 99)),
    tickP99PercentOfPeriod: figure((percentile(ticks, 99) / TICK_MS) * 100),
    cpuPercent: figure((cpu / elapsed) * 100),
    cpuMsPerLine: figure(cpu / (groups.length * rounds)),
    memoryMiB: figure(rss / 2 ** 20),
  };
}
