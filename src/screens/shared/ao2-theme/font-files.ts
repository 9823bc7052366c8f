import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import type { Library } from '../../../assets/library.js';
import { assetRef } from '../../../content/asset-ref.js';
import { normalisePath } from '../../../content/base-path.js';
import { type Leading, readFaceMeasures } from '../../../content/theme/face-measures.js';
import { addFont, loadSystemFonts } from '../../../gfx/text/faces.js';

const FONT_FILE = /\.(ttf|otf|ttc|woff2?)$/i;
const MOST_DEPTH = 3;

/** Fonts belong to the process, so each file is added once however many tabs use it. */
const added = new Set<string>();
/** By family, in lower case. */
const leadings = new Map<string, Leading>();
const RULER_SIZE = 1000;

async function fontPaths(library: Library, folder: string, depth: number): Promise<string[]> {
  const { files, folders } = await library.list(folder);
  const inner =
    depth < MOST_DEPTH ? folders.map((name) => fontPaths(library, `${folder}/${name}`, depth + 1)) : [];
  const own = files.filter((name) => FONT_FILE.test(name)).map((name) => `${folder}/${name}`);
  return [...own, ...(await Promise.all(inner)).flat()];
}

/** Adds the fonts of a theme and of the bases. Gives every family there now is, by its name in lower case. */
export async function loadFonts(library: Library, theme: string): Promise<ReadonlyMap<string, string>> {
  const found = await Promise.all(
    [`themes/${theme}`, 'fonts'].map((folder) => fontPaths(library, folder, 1)),
  );
  for (const path of found.flat()) {
    // Like a sound, a font is wanted as plain bytes.
    const ref = assetRef('sound', [{ path: normalisePath(path), exact: true, local: true }]);
    const file = await library.load(ref, 'speculative');
    if (!file || added.has(file.id)) continue;
    const bytes = await library.read(file);
    if (!bytes || !addFont(bytes)) continue;
    added.add(file.id);
    const measures = readFaceMeasures(bytes);
    if (measures) for (const family of measures.families) leadings.set(family, measures.leading);
  }
  loadSystemFonts();
  return new Map(GlobalFonts.families.map(({ family }) => [family.toLowerCase(), family]));
}

/** How lines are set in a family. One of the system's is measured, since its file is not at hand. */
export function leadingOf(family: string): Leading {
  const known = leadings.get(family.toLowerCase());
  if (known) return known;
  loadSystemFonts();
  const ruler = createCanvas(1, 1).getContext('2d');
  ruler.font = `${RULER_SIZE}px ${JSON.stringify(family)}`;
  const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = ruler.measureText('x');
  const leading = { ascent: above / RULER_SIZE, descent: below / RULER_SIZE, gap: 0 };
  leadings.set(family.toLowerCase(), leading);
  return leading;
}
