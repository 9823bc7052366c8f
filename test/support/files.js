import { mkdirSync, writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

// Every test profile is a scratch folder, and no program started on one may reach the developer's keychain.
process.env.ASSIZE_KEYCHAIN = 'off';

/** A folder that goes with the test and holds these files, by path. A content may be a promise. */
export async function scratch(t, files = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'assize-test-'));
  t.teardown(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [path, content] of Object.entries(files)) writeTree(folder, { [path]: await content });
  return folder;
}

export function writeTree(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
