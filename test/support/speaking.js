import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { inCourt } from './courtroom.js';
import { TestClient } from './host.js';

/** A base folder with these files, by path, that goes with the test. */
export async function baseWith(t, files) {
  const base = await mkdtemp(join(tmpdir(), 'assize-base-'));
  t.teardown(() => rm(base, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(base, path)), { recursive: true });
    await writeFile(join(base, path), content);
  }
  return base;
}

/** Vesper at the speaking controls, and Clover on a bare client. `say` types a line and gives what Clover got. */
export async function speaking(t, options) {
  const court = await inCourt(t, options);
  const { app, host, context } = court;
  const { speech } = context.visit;
  const other = await TestClient.join(host.address, 'Clover');
  await app.until(() => speech.ini);
  const heard = async () => {
    const { message } = await other.next('MS', (packet) => packet.message.charId !== other.charId);
    await app.until(() => !speech.sending);
    return message;
  };
  const say = (text) => {
    app.type(text);
    app.key('enter');
    return heard();
  };
  return { ...court, speech, other, heard, say };
}
