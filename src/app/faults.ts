import { join } from 'node:path';
import { t } from '../common/i18n.js';
import { withoutPasswords } from '../protocol/dialects/secrets.js';
import type { Services } from '../screens/shared/window/services.js';
import { AppendedFile } from '../storage/appended-file.js';

const MOST_KINDS = 50;

/**
 * Players paste this file into bug reports. An error's other properties can hold a whole request or settings
 * entry, so only its stack and its cause's are kept, without a URL's login or a typed one.
 */
function describe(error: unknown): string {
  const stacks = [error, error instanceof Error ? error.cause : undefined].flatMap((it) =>
    it instanceof Error ? (it.stack ?? it.message) : it === error ? String(error) : [],
  );
  return withoutPasswords(stacks.join('\nCaused by ').replace(/(?<=:\/\/)[^\s/]+@/g, '***@'));
}

/** Gives a function that records each distinct fault once and tells the player, so that a trial can go on. */
export function faultReporter({
  profile,
  toasts,
}: Pick<Services, 'profile' | 'toasts'>): (error: unknown) => void {
  const seen = new Set<string>();
  const path = join(profile.folders.logs, 'faults.txt');
  const file = new AppendedFile(path, (failure) => profile.cannotSave('logs', String(failure)));
  return (error) => {
    if (seen.has(String(error)) || seen.size >= MOST_KINDS) return;
    seen.add(String(error));
    console.error(describe(error));
    toasts.show(t('Something went wrong inside Assize. The details are in {path}.', { path }), {
      tone: 'error',
    });
    file.append(`${new Date().toISOString()} ${describe(error)}\n`);
  };
}
