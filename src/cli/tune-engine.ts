import { setFlagsFromString } from 'node:v8';

/**
 * V8 renames its flags, and complains of one that it does not know. The main heap is compacted once in a quiet spell,
 * not thrice. Most code runs a few times a second, so optimising it as early as Node 20 would costs more than it saves.
 */
const NODE_20_FLAGS = ['--memory-reducer-single-gc', '--interrupt-budget=400000'];
const LATER_FLAGS = ['--memory-reducer-gc-count=1'];

/** Sets V8 up for a window that runs for hours and is mostly still. */
export function tuneEngine(): void {
  // Nearly all of a frame's objects die with it, so a small young generation, swept by one thread, is quickest.
  const keepYoungGenerationSmall = (): void => setFlagsFromString('--semi-space-growth-factor=1');
  keepYoungGenerationSmall();
  // V8 puts that flag back to 2 as it makes a worker's heap, at some moment while the worker starts.
  process.on('worker', (worker) => {
    const starting = setInterval(keepYoungGenerationSmall, 1).unref();
    for (const event of ['online', 'exit']) worker.once(event, () => clearInterval(starting));
    worker.once('online', keepYoungGenerationSmall);
  });
  setFlagsFromString('--no-parallel-scavenge');
  // An idle worker would compact its heap twice more, for a MiB. The main heap already has its reducer, and keeps it.
  setFlagsFromString('--no-memory-reducer');
  for (const flag of process.versions.node.startsWith('20.') ? NODE_20_FLAGS : LATER_FLAGS)
    setFlagsFromString(flag);
  // Optimising undici's HTTP parser takes 30 MiB that is never given back.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
}
