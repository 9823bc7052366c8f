import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for as long as it takes: the test's own time limit is the only one. */
export async function until(condition) {
  while (!(await condition())) await sleep(5);
}
