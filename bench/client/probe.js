// Runs Assize, listening to its frame channel. Each message from the parent is answered with the figures since the last.
import { subscribe } from 'node:diagnostics_channel';
import { openSync, readSync } from 'node:fs';
import { PerformanceObserver } from 'node:perf_hooks';

const schedstat = openSync('/proc/thread-self/schedstat');
const line = Buffer.alloc(64);

/** A clock that stops while this thread waits for a core, so that other programs' work is not counted as ours. */
function ownTime() {
  const length = readSync(schedstat, line, 0, line.length, 0);
  return performance.now() - line.latin1Slice(0, length).split(' ')[1] / 1e6;
}

const blank = () => ({ scriptMs: [], drawCalls: [], pausesMs: [], stallMs: 0 });
let figures = blank();
let began = 0;
let drawingMs = 0;
let heartbeat;

subscribe('assize:frame', ({ phase, drawCalls }) => {
  if (phase === 'begin') began = ownTime();
  if (phase === 'built') figures.scriptMs.push(ownTime() - began);
  if (phase === 'end') drawingMs += ownTime() - began;
  if (drawCalls !== undefined) figures.drawCalls.push(drawCalls);
});

new PerformanceObserver((list) => {
  figures.pausesMs.push(...list.getEntries().map(({ duration }) => duration));
}).observe({ entryTypes: ['gc'] });

/** The longest that the event loop was held by anything but drawing. */
function watchStalls() {
  const busyTime = () => ownTime() - performance.nodeTiming.idleTime - drawingMs;
  let last = busyTime();
  return setInterval(() => {
    const now = busyTime();
    figures.stallMs = Math.max(figures.stallMs, now - last);
    last = now;
  }, 1);
}

process.on('message', ({ stalls }) => {
  clearInterval(heartbeat);
  if (stalls) heartbeat = watchStalls();
  process.send(figures);
  figures = blank();
});
process.on('disconnect', () => process.exit());
process.channel.unref();

await import('../../bin/assize.js');
