import { backgroundRef } from '../../content/asset-names.js';
import { type Design, readDesign, viewsOf } from '../../content/background.js';
import type { Place } from './findings.js';
import type { Inspection } from './inspection.js';
import { BACKGROUND_SPELLINGS, checkSpellings } from './spelling.js';

/** Whether a side has a picture of its own, rather than the witness stand that any side falls back to. */
async function hasScene(
  inspection: Inspection,
  name: string,
  design: Design,
  side: string,
  place: Place,
): Promise<boolean> {
  for (const { scene } of viewsOf(design, side).slice(0, -1).flat()) {
    if (await inspection.has(backgroundRef(name, scene), place, `background/${name}/`)) return true;
  }
  return false;
}

export async function checkBackgrounds(inspection: Inspection): Promise<void> {
  const { pack, findings } = inspection;
  for (const file of pack.matching(/^background\/.+\/design\.ini$/i)) {
    const name = file.path.split('/').slice(1, -1).join('/');
    const ini = await inspection.readIni(file);
    const design = readDesign(ini);
    inspection.reportOddities(file, ini, ({ kind }) => kind !== 'comma');
    checkSpellings(inspection, file, ini, BACKGROUND_SPELLINGS);
    const listed = { file: file.shown, line: ini.entry('', 'positions')?.line };
    for (const side of design.positions) {
      if (await hasScene(inspection, name, design, side, listed)) continue;
      findings.add('error', 'missing-image', listed, `the position "${side}" has no picture`);
    }
    for (const { value, line } of ini.entries('overlays')) {
      const place = { file: file.shown, line };
      if (value === '' || (await inspection.has(backgroundRef(name, value), place, `background/${name}/`)))
        continue;
      // Naming a desk that does not exist is also how authors hide one.
      findings.add('warning', 'missing-image', place, `the desk "${value}" is missing`);
    }
  }
}
