import { moveIntoPlace } from './replace-file.js';

/** Moves a file that cannot be read out of the way of the next save, untouched, and gives its new path. */
export async function setAside(path: string): Promise<string> {
  const aside = `${path}.unreadable-${Date.now()}`;
  await moveIntoPlace(path, aside);
  return aside;
}
