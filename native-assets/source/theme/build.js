import { CRIMSON, GREEN, NAVY } from '../draw/palette.js';
import { THEME, writeAnimation, writeIni, writePng, writeStill } from '../output.js';
import { CONFIG } from './config.js';
import { effectIcon, EFFECTS, evidenceAppears, placeholder, speedlines } from './overlays.js';
import { announcement, shout, testimonyBadge, verdict } from './splashes.js';

const QUALITY = 60;
const ANIMATIONS = {
  holdit_bubble: () => shout('Hold it!', GREEN),
  objection_bubble: () => shout('Objection!', CRIMSON),
  takethat_bubble: () => shout('Take that!', NAVY),
  custom: () => shout('Hear me!', '#5c3a78'),
  witnesstestimony_bubble: () => announcement('Witness Testimony', NAVY, 1560),
  crossexamination_bubble: () => announcement('Cross-Examination', CRIMSON, 1600),
  notguilty_bubble: () => verdict('Not Guilty', '#3f8466', 3000),
  guilty_bubble: () => verdict('Guilty', CRIMSON, 2870),
  testimony: testimonyBadge,
  defense_speedlines: () => speedlines('#16224a', '#4f78c4', -1),
  prosecution_speedlines: () => speedlines('#3c1226', '#d98a52', 1),
  evidence_appear_left: () => evidenceAppears(160),
  evidence_appear_right: () => evidenceAppears(800),
};

async function buildEffects() {
  const sections = { version: { major: 2 } };
  for (const [i, [name, { frames, emblem, ...keys }]] of Object.entries(EFFECTS).entries()) {
    await writeAnimation(`${THEME}/effects/${name}.webp`, frames(), QUALITY);
    await writePng(`${THEME}/effects/icons/${name}.png`, effectIcon(emblem));
    sections[i] = { name, ...keys, stretch: true, scaling: 'smooth' };
  }
  writeIni(`${THEME}/effects/effects.ini`, sections);
}

export async function build() {
  for (const [name, frames] of Object.entries(ANIMATIONS))
    await writeAnimation(`${THEME}/${name}.webp`, frames(), QUALITY);
  await writeAnimation(
    'practice/characters/Vesper/custom_objections/gotcha.webp',
    shout('Gotcha!', '#c25a1e'),
    QUALITY,
  );
  await writeStill(`${THEME}/placeholder.webp`, placeholder());
  await buildEffects();
  for (const [file, keys] of Object.entries(CONFIG)) writeIni(`${THEME}/${file}`, { '': keys });
}
