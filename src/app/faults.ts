import { appendFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { inspect } from 'node:util';
import type { Services } from '../screens/services.js';
import { t } from '../ui/i18n.js';

const MOST_KINDS = 50;

/** Gives a function that records each distinct fault once and tells the player, so that a trial can go on. */
export function faultReporter({ profile, toasts }: Pick<Services, 'profile' | 'toasts'>): (error: unknown) => void {
  const seen = new Set<string>();
  const path = join(profile.folders.logs, 'faults.txt');
  return (error) => {
    if (seen.has(String(error)) || seen.size >= MOST_KINDS) return;
    seen.add(String(error));
    console.error(error);
    toasts.show(t('Something went wrong inside Assize. The details are in {path}.', { path }), { tone: 'error' });
    mkdir(profile.folders.logs, { recursive: true })
      .then(() => appendFile(path, `${new Date().toISOString()} ${inspect(error)}\n`))
      .catch(console.error);
  };
}
