import { createRequire } from 'node:module';

interface Bidi {
  getEmbeddingLevels(text: string): { levels: Uint8Array };
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

let bidi: Bidi | undefined;

/** The Unicode embedding level of each UTF-16 unit (odd runs right to left), or nothing if all are 0. */
export function embeddingLevels(text: string): Uint8Array | undefined {
  if (!RIGHT_TO_LEFT.test(text)) return undefined;
  bidi ??= (createRequire(import.meta.url)('bidi-js') as () => Bidi)();
  return bidi.getEmbeddingLevels(text).levels;
}

/** Puts one line's runs in screen order: from the highest level down, each stretch at or above it reverses. */
export function visualOrder<Run extends { level: number }>(runs: readonly Run[]): Run[] {
  const ordered = [...runs];
  for (let level = Math.max(0, ...runs.map((run) => run.level)); level > 0; level--) {
    for (let start = 0; start < ordered.length; start++) {
      let end = start;
      while ((ordered[end]?.level ?? 0) >= level) end++;
      ordered.splice(start, end - start, ...ordered.slice(start, end).reverse());
      start = end;
    }
  }
  return ordered;
}
