import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs `work` against a host of its own, whose folder holds `files`. */
export async function withHost({ characters, areas, files = {} }, work) {
  const folder = await mkdtemp(join(tmpdir(), 'assize-bench-'));
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  const child = fork(new URL('host-process.js', import.meta.url), { execArgv: [] });
  const exited = once(child, 'exit');
  const ask = async (message) => {
    child.send(message);
    const [answer] = await Promise.race([once(child, 'message'), exited.then(() => [])]);
    if (!answer) throw new Error('The host under test exited.');
    return answer;
  };
  // Only the limits on head count are raised. The rate limits and the log are the defaults.
  const settings = {
    characters: Array.from({ length: characters }, (_, index) => `Player ${index}`),
    areas,
    max_players: 10_000,
    limits: { connections_per_address: 10_000 },
  };
  const linesLogged = async () => {
    const logs = join(folder, 'state', 'logs');
    const days = await Promise.all((await readdir(logs)).map((name) => readFile(join(logs, name), 'utf8')));
    return days.join('').split('"kind":"ic"').length - 1;
  };
  try {
    const address = await ask({ folder, stateFolder: join(folder, 'state'), port: 0, settings });
    return await work({ address, pid: child.pid, takeReport: () => ask('report'), linesLogged });
  } finally {
    if (child.connected) child.disconnect();
    await exited;
    await rm(folder, { recursive: true });
  }
}

/** The CPU time so far of all a process's threads, or NaN where the system does not tell. */
export function cpuMs(pid) {
  const threads = `/proc/${pid}/task`;
  if (!existsSync(`/proc/${pid}/schedstat`)) return NaN;
  const nanoseconds = readdirSync(threads).map((id) =>
    parseInt(readFileSync(`${threads}/${id}/schedstat`, 'utf8')),
  );
  return nanoseconds.reduce((sum, each) => sum + each, 0) / 1e6;
}

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

/** Three significant figures, or null for what could not be measured. */
export const figure = (value) => (Number.isFinite(value) ? Number(value.toPrecision(3)) : null);
