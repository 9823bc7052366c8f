import type { Evidence } from '../protocol/shared-packets.js';
import { formatIniValue, parseIni } from './ini.js';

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
      // Qt doubles a leading `@`, which would otherwise mark one of its own types.
      const read = (key: keyof Evidence): string =>
        entries.get(key)?.value.replace(/^@@/, '@') ?? NEW_EVIDENCE[key];
      return { name: read('name'), description: read('description'), image: read('image') };
    });
}

export function formatInventory(items: readonly Evidence[]): string {
  const keys = ['name', 'description', 'image'] as const;
  return items
    .map((item, index) => {
      const rows = keys.map((key) => `${key}=${formatIniValue(item[key].replace(/^@/, '@@'))}\n`);
      return `[${String(index)}]\n${rows.join('')}`;
    })
    .join('\n');
}
