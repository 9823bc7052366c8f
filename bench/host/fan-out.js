import { setTimeout as sleep } from 'node:timers/promises';
import { icGapAfter } from '#assize/protocol/dialects/dialect';
import { cpuMs, figure, percentile, withHost } from './measure.js';
import { Player } from './player.js';

/** Clear of the 250 ms that the host's own rate limit asks for. */
const LEAST_GAP_MS = 300;
const LOST_AFTER_MS = 2000;
const WARM_UP_LINES = 3;

/** Times a line from its sender to the last of its readers. Servers take turns, so both meet the same load. */
export function fanOut({ clients, lines, peer }) {
  return withHost({ characters: 1, areas: [{ name: 'Court' }] }, async (host) => {
    const servers = [host, ...(peer ? [peer] : [])].map(({ address, pid }) => ({
      address,
      pid,
      players: [],
      times: [],
    }));
    try {
      for (const server of servers) {
        while (server.players.length < clients) server.players.push(await Player.join(server.address));
        await server.players[0].pick(0);
      }
      for (let line = -WARM_UP_LINES; line < 0; line++) await sayToAll(servers, line);
      for (const server of servers) Object.assign(server, { times: [], cpuBefore: cpuMs(server.pid) });
      for (let line = 0; line < lines; line++) await sayToAll(servers, line);
      const [ours, theirs] = servers.map(summarise);
      const ratio = (key) => figure(theirs[key] && ours[key] / theirs[key]);
      const hostToPeer = theirs && {
        median: ratio('medianMs'),
        p95: ratio('p95Ms'),
        cpu: ratio('cpuMsPerLine'),
      };
      return { clients, lines, host: ours, peer: theirs ?? null, hostToPeer: hostToPeer ?? null };
    } finally {
      for (const player of servers.flatMap(({ players }) => players)) player.leave();
    }
  });
}

async function sayToAll(servers, line) {
  const text = `Line ${line} of the benchmark.`;
  const gap = Math.max(
    LEAST_GAP_MS,
    ...servers.map(({ players }) => icGapAfter(text, players[0].dialect) + 50),
  );
  for (const { players, times } of servers) {
    times.push(await timeLine(players, text));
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

function summarise({ pid, players, times, cpuBefore }) {
  const delivered = times.filter(Number.isFinite);
  return {
    software: players[0].software,
    linesLost: times.length - delivered.length,
    medianMs: figure(percentile(delivered, 50)),
    p95Ms: figure(percentile(delivered, 95)),
    cpuMsPerLine: figure((cpuMs(pid) - cpuBefore) / times.length),
  };
}
