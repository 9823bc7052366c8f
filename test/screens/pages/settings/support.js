import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { startApp } from '../../../support/app.js';
import { scratch } from '../../../support/files.js';

/** A client with the settings screen open, at `page` if one is given. */
export async function inSettings(t, page, options) {
  const app = await startApp(t, options);
  app.frame();
  app.key('ctrl+,');
  await app.until('Search settings');
  if (page) app.click(app.find(page, 'item'));
  return app;
}

/** Answers the file browser. */
export async function pick(app, path) {
  await app.until('Path');
  app.fill('Path', path);
  app.key('ctrl+enter');
}

export async function zipOf(t, name, files, options = {}) {
  const path = join(await scratch(t), name);
  const zip = new ZipFile();
  for (const [entry, content] of Object.entries(files))
    zip.addBuffer(Buffer.from(content), entry, options[entry]);
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(path));
  return path;
}

export const settingsFile = (entries) => JSON.stringify({ version: 1, entries });
