import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readCase } from '#assize/case/file';
import { editCase } from '#assize/screens/pages/cases/opening';
import { startApp } from '../../../support/app.js';
import { SOUP_CASE } from '../../../support/case.js';
import { scratch } from '../../../support/files.js';

/** The editor, open on a case. */
export async function editing(t, text = SOUP_CASE, options) {
  const app = await startApp(t, options);
  const folder = await scratch(t, { 'case.toml': text });
  const path = join(folder, 'case.toml');
  await editCase(app.services, path);
  app.frame();
  const { desk } = app.services.tabs.active;
  return { app, desk, folder, path };
}

/** Types letter by letter, as a keyboard does. */
export function keyIn(app, text) {
  for (const letter of text) app.type(letter);
}

export function choose(app, dropdown, choice) {
  app.click(app.find(dropdown, 'button'));
  app.click(app.find(choice, 'item'));
}

/** The case as its file has it, once the editor has saved by itself. */
export async function onDisk(app, path) {
  await app.until('Saved');
  return readCase(await readFile(path, 'utf8'));
}

export const spoken = (lines) => lines.map(({ who, says }) => `${who}: ${says}`);
