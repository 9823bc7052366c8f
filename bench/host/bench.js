// The host's benchmark: node bench/host/bench.js [--quick] [--peer ws://127.0.0.1:PORT [--peer-pid PID]] [--readers N]
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { crowd } from './crowd.js';
import { fanOut } from './fan-out.js';

const SIZES = {
  full: { rooms: 50, walkers: 200, crowdSeconds: 20, hallSeconds: 60, lines: 100 },
  quick: { rooms: 5, walkers: 40, crowdSeconds: 2, hallSeconds: 2, lines: 5 },
};

/**
 * `peer` is `{ address, pid }` of another AO2 server to compare with; without its pid there is no CPU figure.
 * The default of 15 readers is the most that such servers admit from one address as they come.
 */
export async function benchHost({ quick = false, peer, readers = 15 } = {}) {
  const size = SIZES[quick ? 'quick' : 'full'];
  return {
    fanOut: await fanOut({ clients: readers, lines: size.lines, peer }),
    crowd: await crowd({ rooms: size.rooms, perRoom: 20, seconds: size.crowdSeconds }),
    walkers: await crowd({ rooms: 1, perRoom: size.walkers, seconds: size.hallSeconds, hall: true }),
  };
}

/** How many lines, deltas and room states the host failed to deliver. */
export function lossesIn({ fanOut: { host }, crowd, walkers }) {
  return [crowd, walkers].reduce(
    (sum, run) => sum + run.linesLost + run.deltasLost + run.roomsOutOfStep,
    host.linesLost,
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const text = { type: 'string' };
  const { values } = parseArgs({
    options: { quick: { type: 'boolean' }, peer: text, 'peer-pid': text, readers: text },
  });
  const figures = await benchHost({
    quick: values.quick,
    peer: values.peer && { address: values.peer, pid: values['peer-pid'] },
    readers: values.readers && Number(values.readers),
  });
  console.log(JSON.stringify(figures, null, 2));
  process.exitCode = lossesIn(figures) === 0 ? 0 : 1;
}
