import { parseIni, splitLines, withoutDoubledAt } from '../../content/ini.js';

/** QSettings writes an empty list as `@Invalid()`. */
export function qtText(value: string): string {
  return /^@(Invalid|Variant)\(/.test(value) ? '' : withoutDoubledAt(value);
}

/** A top-level list. It is split before its items are unquoted, since a path or a callword may hold a comma. */
export function qtList(file: string, key: string): string[] {
  const entry = parseIni(file).entry('', key);
  const line = (entry && splitLines(file)[entry.line - 1]) ?? '';
  const value = /^(?:"(?:[^"\\]|\\.)*"|\\.|[^;])*/.exec(line.slice(line.indexOf('=') + 1))?.[0] ?? '';
  const items = value.match(/(?:"(?:[^"\\]|\\.)*"|\\.|[^,])+/g) ?? [];
  return items.map((item) => qtText(parseIni(`item=${item}`).get('', 'item') ?? '').trim()).filter(Boolean);
}
