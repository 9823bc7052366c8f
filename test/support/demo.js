import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { writeDemo } from '#assize/content/demo-writer';
import { BLANK_MESSAGE } from '#assize/protocol/ic-message';
import { encodeServerPacket } from '#assize/protocol/server-encode';

export const ENTRY = fileURLToPath(new URL('../../bin/assize.js', import.meta.url));
export const PRACTICE = fileURLToPath(new URL('../../native-assets/practice', import.meta.url));

export function said(text, fields = {}) {
  const message = {
    ...BLANK_MESSAGE,
    character: 'Ada',
    emote: 'calm',
    charId: 0,
    side: 'def',
    text,
    ...fields,
  };
  return encodeServerPacket({ type: 'MS', message });
}

/** From `[time, packet]` pairs. */
export function recording(entries) {
  return { packets: entries.map(([, packet]) => packet), times: entries.map(([time]) => time) };
}

export const demoText = (entries) => [...writeDemo(recording(entries))].join('');

export function flatPicture(background, width = 32, height = 24) {
  return sharp({ create: { width, height, channels: 4, background } })
    .png()
    .toBuffer();
}

/** A temporary folder that holds these files, by path. */
export async function folderWith(t, files) {
  const folder = await mkdtemp(join(tmpdir(), 'assize-demo-'));
  t.teardown(() => rm(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), await content);
  }
  return folder;
}

/** Runs the command line in `cwd`, with a profile there. */
export function assize(cwd, args, env = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, DISPLAY: '', ...env } };
    execFile(process.execPath, [ENTRY, '--profile', 'profile', ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}
