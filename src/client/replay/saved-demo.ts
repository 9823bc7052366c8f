/** Clips and copies, which are saved among the recordings. */
import { rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { t } from '../../common/i18n.js';
import { writeDemo } from '../../content/demo-writer.js';
import type { Recording } from '../../content/demo.js';
import { plainFileName } from '../../content/file-name.js';
import { moveIntoPlace } from '../../storage/replace-file.js';
import { createUnusedFile } from '../../storage/unused-file.js';

/** Ends the name of a demo that holds nothing private, so that it can be told apart in any file manager. */
const SHARED_MARK = ' - to share';
const SHARED_NAME = new RegExp(`${SHARED_MARK}( \\(\\d+\\))?$`);

/** `name` has no extension. */
export function isFitToShare(name: string): boolean {
  return SHARED_NAME.test(name);
}

/** A name as its owner would edit it. */
export const withoutSharedMark = (name: string): string => name.replace(SHARED_NAME, '');

const recording = new Set<string>();

/** A demo is written by its path, so it cannot be renamed until the function that this gives is called. */
export function holdName(path: string): () => void {
  const stem = path.slice(0, -'.demo'.length);
  recording.add(stem);
  return () => void recording.delete(stem);
}

/** Replaces no other file. Whether the name says that it is fit to share stays as it was. */
export async function renameDemo(path: string, typed: string): Promise<void> {
  if ([...recording].some((stem) => path.replace(/( \(\d+\))?\.demo$/, '') === stem))
    throw new Error(t('This visit is still being recorded. Name it once you have left.'));
  const old = basename(path, '.demo');
  let name = plainFileName(typed.replace(/\.demo\s*$/i, ''));
  while (isFitToShare(name)) name = withoutSharedMark(name);
  if (name === '') throw new Error(t('A file cannot have that name.'));
  if (name === withoutSharedMark(old)) return;
  const target = await createUnusedFile(
    join(dirname(path), `${name}${isFitToShare(old) ? SHARED_MARK : ''}.demo`),
  );
  await moveIntoPlace(path, target).catch(async (error: unknown) => {
    await rm(target, { force: true });
    throw error;
  });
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
