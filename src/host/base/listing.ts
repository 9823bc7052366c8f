import type { Stats } from 'node:fs';
import { lstat } from 'node:fs/promises';
import { join } from 'node:path';
import { type BaseFolder, entriesOf } from './base-folder.js';
import { foldCase } from './fold-case.js';
import { contentType, leadsToAssets } from './servable.js';

interface Row {
  /** A folder's ends with a slash. */
  readonly name: string;
  readonly stats: Pick<Stats, 'mtime' | 'size'>;
}

const NAME_COLUMN = 50;

/** A folder's servable entries, as nginx's autoindex writes them. Undefined if there is no such folder. */
export async function listingOf(
  base: BaseFolder,
  lists: ReadonlyMap<string, unknown>,
  segments: readonly string[],
): Promise<string | undefined> {
  const folders = leadsToAssets(segments) ? await base.folders(segments) : [];
  if (!folders[0]) return undefined;
  const rows = new Map<string, Row>();
  if (segments.length === 0) {
    const { mtime } = folders[0].stats;
    for (const [name, list] of lists)
      rows.set(name, { name, stats: { mtime, size: Buffer.byteLength(JSON.stringify(list)) } });
  }
  // The first folder's file is the one that is served, so its row is written last.
  for (const folder of folders.toReversed()) {
    // One at a time, so that a huge folder does not queue ahead of saves and downloads.
    for (const entry of await entriesOf(folder.path)) {
      const [path, inner] = [join(folder.path, entry.name), [...segments, entry.name]];
      const served = entry.isDirectory()
        ? leadsToAssets(inner)
        : entry.isFile() &&
          contentType(inner) !== undefined &&
          base.concealment.lists(inner.join('/')) &&
          !(await base.concealment.withholds(path));
      const stats = served && (await lstat(path).catch(() => undefined));
      const name = entry.isDirectory() ? `${entry.name}/` : entry.name;
      if (stats) rows.set(foldCase(name), { name, stats });
    }
  }
  return page(['/base', ...segments, ''].join('/'), [...rows.values()].sort(foldersFirst));
}

function foldersFirst({ name: a }: Row, { name: b }: Row): number {
  return Number(b.endsWith('/')) - Number(a.endsWith('/')) || (a < b ? -1 : 1);
}

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function page(path: string, rows: readonly Row[]): string {
  const title = `Index of ${escapeHtml(path)}`;
  return [
    '<html>',
    `<head><title>${title}</title></head>`,
    '<body>',
    `<h1>${title}</h1><hr><pre><a href="../">../</a>`,
    ...rows.map(line),
    '</pre><hr></body>',
    '</html>',
    '',
  ].join('\r\n');
}

function line({ name, stats: { mtime, size } }: Row): string {
  const href = encodeURIComponent(name)
    .replace(/%2F$/, '/')
    .replace(/[!'()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
  const [, day, month, year, time = ''] = mtime.toUTCString().split(' ');
  const gap = ' '.repeat(Math.max(0, NAME_COLUMN - name.length));
  const bytes = (name.endsWith('/') ? '-' : String(size)).padStart(19);
  return `<a href="${href}">${escapeHtml(name)}</a>${gap} ${[day, month, year].join('-')} ${time.slice(0, 5)} ${bytes}`;
}
