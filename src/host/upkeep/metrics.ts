import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Court } from '../game/court.js';
import { LIMITS } from '../limits.js';
import type { Storage } from '../storage/storage.js';
import { hostAndPort } from '../transport/addresses.js';
import { bind, SERVER_OPTIONS, type Traffic } from '../transport/listener.js';

/** A name that ends in `_total` is a counter, and any other a gauge. */
type Metric = readonly [name: string, help: string, value: number];

function measure(court: Court, storage: Storage, traffic: Traffic): Metric[] {
  const { user, system } = process.cpuUsage();
  const occupied = court.areas.filter(({ players }) => players.size > 0);
  return [
    ['assize_players', 'Players who have joined.', court.players.size],
    ['assize_max_players', 'The most players that may join.', court.settings.max_players],
    ['assize_moderators', 'Moderators who are logged in.', court.moderators.size],
    ['assize_areas', 'Areas.', court.areas.length],
    ['assize_occupied_areas', 'Areas with a player in them.', occupied.length],
    ['assize_sanctions', 'Bans and mutes in force.', court.records.sanctions.current().length],
    ['assize_storage_failing', '1 if the last save failed.', Number(storage.failing)],
    ['assize_sockets', 'Open sockets, game and HTTP.', traffic.sockets],
    ['assize_connections_total', 'Game connections accepted.', traffic.connections],
    ['assize_http_requests_total', 'HTTP requests to the game port.', traffic.requests],
    ['assize_received_bytes_total', 'Bytes read on the game port.', traffic.received],
    ['assize_sent_bytes_total', 'Bytes written on the game port.', traffic.sent],
    [
      'assize_event_loop_busy_seconds_total',
      'Time spent at work. Players feel lag as its rate nears 1.',
      performance.eventLoopUtilization().active / 1000,
    ],
    ['process_cpu_seconds_total', 'User and system CPU time.', (user + system) / 1e6],
    ['process_resident_memory_bytes', 'Resident memory.', process.memoryUsage.rss()],
    ['process_start_time_seconds', 'When the host started, since 1970.', performance.timeOrigin / 1000],
  ];
}

const exposition = ([name, help, value]: Metric): string =>
  `# HELP ${name} ${help}\n# TYPE ${name} ${name.endsWith('_total') ? 'counter' : 'gauge'}\n${name} ${value}\n`;

/**
 * Serves Prometheus metrics if the settings ask for them, and gives the function that stops. They have a port of
 * their own, so that a proxy or tunnel to the game does not publish them.
 */
export async function serveMetrics(
  court: Court,
  storage: Storage,
  traffic: () => Traffic,
): Promise<() => void> {
  const { metrics } = court.settings;
  if (!metrics) return () => undefined;
  const server = createServer(SERVER_OPTIONS, ({ url }, response) => {
    if (url?.replace(/\?.*/s, '') !== '/metrics') response.writeHead(404).end();
    else {
      response.writeHead(200, { 'content-type': 'text/plain; version=0.0.4; charset=utf-8' });
      response.end(measure(court, storage, traffic()).map(exposition).join(''));
    }
  });
  server.timeout = LIMITS.silenceMs;
  await bind(server, metrics.listen, metrics.port, 'change metrics.port');
  const { address, port } = server.address() as AddressInfo;
  court.log(`Metrics are at http://${hostAndPort(address, port)}/metrics`);
  return () => server.close().closeAllConnections();
}
