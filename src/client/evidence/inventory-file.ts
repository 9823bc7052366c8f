import { mkdir, readFile, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { messageOf } from '../../common/errors.js';
import { t } from '../../common/i18n.js';
import { formatInventory, parseInventory } from '../../content/inventory.js';
import type { Evidence } from '../../protocol/shared-packets.js';
import { replaceFile } from '../../storage/replace-file.js';

const SIZE_LIMIT = 4 * 1024 * 1024;

/** The file can be read, but is no inventory. */
export class InventoryError extends Error {}

export async function readInventory(path: string): Promise<Evidence[]> {
  if ((await stat(path)).size > SIZE_LIMIT) throw new InventoryError(t('It is larger than 4 MiB.'));
  const text = new TextDecoder().decode(await readFile(path));
  const items = parseInventory(text);
  if (items.length === 0 && text.trim() !== '')
    throw new InventoryError(t('It has no numbered sections of evidence.'));
  return items;
}

export async function writeInventory(path: string, items: readonly Evidence[]): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await replaceFile(path, formatInventory(items));
}

export function fileProblem(path: string, error: unknown): string {
  return t('{path} cannot be used. {cause}', { path, cause: messageOf(error) });
}
