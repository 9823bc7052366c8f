/** Clips and copies, which are saved among the recordings. */
import { rm, writeFile } from 'node:fs/promises';
import { writeDemo } from '../../content/demo-writer.js';
import type { Recording } from '../../content/demo.js';
import { createUnusedFile } from '../../storage/unused-file.js';

/** Ends the name of a demo that holds nothing private, so that it can be told apart in any file manager. */
const SHARED_MARK = ' - to share';
const SHARED_NAME = new RegExp(`${SHARED_MARK}( \\(\\d+\\))?$`);

/** `name` has no extension. */
export function isFitToShare(name: string): boolean {
  return SHARED_NAME.test(name);
}

/** Saves a demo under `stem` without replacing any file, and gives its path. */
export async function saveDemo(stem: string, demo: Recording, withPrivate: boolean): Promise<string> {
  const path = await createUnusedFile(`${stem}${withPrivate ? '' : SHARED_MARK}.demo`);
  try {
    await writeFile(path, [...writeDemo(demo)].join(''));
    return path;
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}
