// The host's benchmark: node bench/host/bench.js [--quick] [--only RUN] [--peer ADDRESS [--peer-pid PID]]... [--readers N] [--rooms N]
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { crowd } from './crowd.js';
import { fanOut } from './fan-out.js';

const SIZES = {
  full: { rooms: 250, walkers: 200, crowdSeconds: 20, hallSeconds: 60, lines: 100 },
  quick: { rooms: 5, walkers: 40, crowdSeconds: 2, hallSeconds: 2, lines: 5 },
};

/**
 * Each of `peers` is `{ address, pid }` of another AO2 server to compare with; without its pid there is no CPU figure.
 * The default of 15 readers in one room is the most that such servers admit from one address as they come.
 */
export async function benchHost({ quick = false, only, peers = [], readers = 15, rooms = 1 } = {}) {
  const size = SIZES[quick ? 'quick' : 'full'];
  const runs = {
    fanOut: () => fanOut({ readers, rooms, rounds: size.lines, peers }),
    crowd: () => crowd({ rooms: size.rooms, perRoom: 20, seconds: size.crowdSeconds }),
    walkers: () => crowd({ rooms: 1, perRoom: size.walkers, seconds: size.hallSeconds, hall: true }),
  };
  if (only && !Object.hasOwn(runs, only)) throw new Error(`The runs are ${Object.keys(runs).join(', ')}.`);
  const figures = {};
  for (const name of only ? [only] : Object.keys(runs)) figures[name] = await runs[name]();
  return figures;
}

/** How many lines, deltas and room states the host failed to deliver or to log. */
export function lossesIn({ fanOut, crowd, walkers }) {
  return [crowd, walkers]
    .filter(Boolean)
    .reduce(
      (sum, run) => sum + run.linesLost + run.linesNotLogged + run.deltasLost + run.roomsOutOfStep,
      fanOut?.host.linesLost ?? 0,
    );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const text = { type: 'string' };
  const texts = { ...text, multiple: true, default: [] };
  const { values } = parseArgs({
    options: {
      quick: { type: 'boolean' },
      only: text,
      peer: texts,
      'peer-pid': texts,
      readers: text,
      rooms: text,
    },
  });
  const figures = await benchHost({
    quick: values.quick,
    only: values.only,
    peers: values.peer.map((address, index) => ({ address, pid: values['peer-pid'][index] })),
    readers: values.readers && Number(values.readers),
    rooms: values.rooms && Number(values.rooms),
  });
  console.log(JSON.stringify(figures, null, 2));
  process.exitCode = lossesIn(figures) === 0 ? 0 : 1;
}
