// The host under test. It has a process to itself, so that its CPU time and ticks are not the players'.
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { startHost } from '#assize/host/host';

const ticks = [];
subscribe('assize:tick', ({ ms }) => ticks.push(ms));

const [options] = await once(process, 'message');
const host = await startHost(options);
process.on('message', () => process.send({ ticks: ticks.splice(0), rss: process.memoryUsage.rss() }));
process.on('disconnect', () => host.close());
process.send(host.address);
