import type { Evidence } from '../protocol/shared-packets.js';
import { formatIniRow, parseIni, withoutDoubledAt } from './ini.js';

const NEW_EVIDENCE: Evidence = {
  name: '<name>',
  description: '<description>',
  image: 'empty.png',
};

/** Reads a private evidence list. Qt sorts sections as text (1, 10, 2), so they are put back in number order. */
export function parseInventory(text: string): Evidence[] {
  return [...parseIni(text).sections.values()]
    .filter(({ name }) => /^\d+$/.test(name))
    .sort((a, b) => Number(a.name) - Number(b.name))
    .map(({ entries }) => {
      const read = (key: keyof Evidence): string =>
        withoutDoubledAt(entries.get(key)?.value ?? NEW_EVIDENCE[key]);
      return { name: read('name'), description: read('description'), image: read('image') };
    });
}

export function formatInventory(items: readonly Evidence[]): string {
  const keys = ['name', 'description', 'image'] as const;
  return items
    .map((item, index) => {
      const rows = keys.map((key) => formatIniRow(key, item[key]));
      return `[${String(index)}]\n${rows.join('')}`;
    })
    .join('\n');
}
