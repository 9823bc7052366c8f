import { effectRef, sfxRef } from '../../content/asset-names.js';
import { readEffects } from '../../content/effects.js';
import { BUILT_IN_THEME } from '../../content/theme-chain.js';
import type { Inspection } from './inspection.js';
import { checkSpellings, EFFECT_SPELLINGS } from './spelling.js';

/** Checks the effect lists of themes and of misc packs. */
export async function checkEffects(inspection: Inspection): Promise<void> {
  const { pack, findings } = inspection;
  for (const file of pack.matching(/^(themes\/[^/]+\/effects|misc\/.+)\/effects\.ini$/i)) {
    const [home = '', ...folders] = file.path.split('/').slice(0, -1);
    const inTheme = home.toLowerCase() === 'themes';
    const theme = inTheme ? { name: folders[0] ?? '', subtheme: '' } : BUILT_IN_THEME;
    const misc = inTheme ? '' : folders.join('/');
    const ini = await inspection.readIni(file);
    inspection.reportOddities(file, ini, ({ kind }) => kind !== 'comma');
    checkSpellings(inspection, file, ini, EFFECT_SPELLINGS);
    for (const { name, sound, line } of readEffects(ini)) {
      const place = { file: file.shown, line };
      if (!(await inspection.has(effectRef(theme, name, misc), place, `misc/${misc}/`))) {
        const severity = (await pack.reaches('themes/default')) ? 'error' : 'warning';
        findings.add(severity, 'missing-image', place, `the effect "${name}" has no picture`);
      }
      if (sound !== '')
        await inspection.needSound(sfxRef(theme, sound, { misc }), sound, place, `misc/${misc}/`);
    }
  }
}
