import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import t from 'tap';

/** How many of the system's families are known after measuring some text, in a process set up as the command line does. */
async function installedAfter(family, text, env = { DISABLE_SYSTEM_FONTS_LOAD: '1' }) {
  const script = `
    import { GlobalFonts } from '@napi-rs/canvas';
    import { familiesFor } from '#assize/gfx/text/faces';
    familiesFor(...process.argv.slice(1));
    console.log(GlobalFonts.families.filter(({ family }) => !/^(Assize|Inter|Fraunces)/.test(family)).length);`;
  const words = ['--input-type=module', '-e', script, family, text];
  const options = { env: { ...process.env, ...env }, cwd: new URL('../..', import.meta.url) };
  return Number((await promisify(execFile)(process.execPath, words, options)).stdout);
}

t.test('installed fonts are read only for text that our own faces may lack', async (t) => {
  const all = await installedAfter('sans', 'a', {});
  t.equal(await installedAfter('sans', '¿Protesto, señoría?… “Да” — 3 × 4'), 0);
  t.equal(await installedAfter('sans', 'Հայերեն'), all, 'another script');
  t.equal(await installedAfter('DejaVu Serif', 'Objection'), all, 'another family');
});
