import { checkAreas } from './areas.js';
import { checkBackgrounds } from './backgrounds.js';
import { checkCapitals } from './capitals.js';
import { checkCharacters } from './character.js';
import { checkEffects } from './effects.js';
import { Findings } from './findings.js';
import { Inspection } from './inspection.js';
import { type OnProgress, checkMedia } from './media.js';
import { Pack } from './pack.js';
import { type Report, reportOf } from './report.js';
import { checkThemes } from './themes.js';

/** Resolves to how many files it read. */
async function checkPack(pack: Pack, findings: Findings, onProgress?: OnProgress): Promise<number> {
  const inspection = new Inspection(pack, findings, await pack.reaches('sounds/general'));
  await checkCharacters(inspection);
  await checkBackgrounds(inspection);
  await checkThemes(inspection);
  await checkEffects(inspection);
  await checkAreas(inspection);
  checkCapitals(inspection);
  await checkMedia(inspection, onProgress);
  return inspection.opened.size;
}

/** Checks a folder or zip. What it names but does not hold may lie in `bases`. Rejects if there is nothing to check. */
export async function checkContent(
  path: string,
  bases: readonly string[] = [],
  onProgress?: OnProgress,
): Promise<Report> {
  const pack = await Pack.open(path, bases);
  try {
    const found = new Findings();
    let files = await checkPack(pack, found, onProgress);
    for await (const inner of pack.nested()) files += await checkPack(inner, found, onProgress);
    return reportOf(found.sorted(), files);
  } finally {
    await pack.close();
  }
}
