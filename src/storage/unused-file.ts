import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { codeOf } from '../common/errors.js';

/**
 * Makes an empty file for its owner alone, and gives its path: `wanted`, or else the first of `name (2).ext`,
 * `name (3).ext`… that is free. Two processes never get the same one.
 */
export async function createUnusedFile(wanted: string): Promise<string> {
  await mkdir(dirname(wanted), { recursive: true, mode: 0o700 });
  const extension = extname(wanted);
  const stem = wanted.slice(0, wanted.length - extension.length);
  for (let count = 1; ; count++) {
    const path = count === 1 ? wanted : `${stem} (${count})${extension}`;
    try {
      await writeFile(path, '', { flag: 'wx', mode: 0o600 });
      return path;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}
