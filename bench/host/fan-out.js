import { setTimeout as sleep } from 'node:timers/promises';
import { icGapAfter } from '#assize/protocol/dialects/dialect';
import { cpuMs, figure, percentile, withHost } from './measure.js';
import { Player } from './player.js';

/** Clear of the 250 ms that the host's own rate limit asks for. */
const LEAST_GAP_MS = 300;
const LOST_AFTER_MS = 2000;
const WARM_UP_ROUNDS = 3;

/**
 * Times a line from its sender to the last of its readers. In each round, every room hears one line.
 * Servers take turns, so all meet the same load.
 */
export function fanOut({ readers, rooms, rounds, peers }) {
  const areas = Array.from({ length: rooms }, (_, index) => ({ name: `Room ${index}` }));
  return withHost({ characters: 1, areas }, async (host) => {
    const servers = [host, ...peers].map(({ address, pid }) => ({ address, pid, groups: [], times: [] }));
    try {
      for (const server of servers) await seat(server, rooms, readers);
      for (let round = -WARM_UP_ROUNDS; round < 0; round++) await sayToAll(servers, round);
      for (const server of servers) Object.assign(server, { times: [], cpuBefore: cpuMs(server.pid) });
      for (let round = 0; round < rounds; round++) await sayToAll(servers, round);
      const [ours, ...others] = servers.map(summarise);
      const compared = others.map((theirs) => {
        const ratio = (key) => figure(theirs[key] && ours[key] / theirs[key]);
        return {
          ...theirs,
          hostToPeer: { median: ratio('medianMs'), p95: ratio('p95Ms'), cpu: ratio('cpuMsPerLine') },
        };
      });
      return { readers, rooms, lines: rounds * rooms, host: ours, peers: compared };
    } finally {
      for (const player of servers.flatMap(({ groups }) => groups.flat())) player.leave();
    }
  });
}

/** The first room fills last, since everyone passes through it. */
async function seat({ address, groups }, rooms, readers) {
  for (let room = rooms - 1; room >= 0; room--) {
    const group = [];
    groups.push(group);
    while (group.length < readers) {
      const player = await Player.join(address);
      group.push(player);
      if (player.areas.length < rooms) throw new Error(`${address} has fewer than ${rooms} areas.`);
      player.enter(room);
    }
    await group[0].pick(0);
  }
}

async function sayToAll(servers, round) {
  const text = `Line ${round} of the benchmark.`;
  const gap = Math.max(
    LEAST_GAP_MS,
    ...servers.map(({ groups }) => icGapAfter(text, groups[0][0].dialect) + 50),
  );
  for (const { groups, times } of servers) {
    for (const group of groups) times.push(await timeLine(group, text));
    await sleep(gap / servers.length);
  }
}

function timeLine(players, text) {
  return new Promise((resolve) => {
    const deadline = setTimeout(resolve, LOST_AFTER_MS, Infinity);
    let waiting = players.length;
    for (const player of players) {
      player.on('MS', (frame) => {
        if (!frame.includes(text) || --waiting > 0) return;
        resolve(performance.now() - sentAt);
        clearTimeout(deadline);
      });
    }
    const sentAt = performance.now();
    players[0].say(text);
  });
}

function summarise({ pid, groups, times, cpuBefore }) {
  const delivered = times.filter(Number.isFinite);
  return {
    software: groups[0][0].software,
    linesLost: times.length - delivered.length,
    medianMs: figure(percentile(delivered, 50)),
    p95Ms: figure(percentile(delivered, 95)),
    cpuMsPerLine: figure((cpuMs(pid) - cpuBefore) / times.length),
  };
}
