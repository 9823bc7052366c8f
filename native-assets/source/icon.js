import { join } from 'node:path';
import sharp from 'sharp';
import { BRASS, NAVY, NIGHT } from './draw/palette.js';
import { SCALES } from './draw/scales.js';
import { writeText } from './output.js';

const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="-128 -128 256 256">
  <linearGradient id="navy" x2="0" y2="1"><stop stop-color="${NAVY}"/><stop offset="1" stop-color="${NIGHT}"/></linearGradient>
  <linearGradient id="brass" gradientUnits="userSpaceOnUse" x1="0" y1="-100" x2="0" y2="100"><stop stop-color="#f8dc9a"/><stop offset="1" stop-color="#cf9740"/></linearGradient>
  <rect x="-120" y="-120" width="240" height="240" rx="54" fill="url(#navy)"/>
  <rect x="-111" y="-111" width="222" height="222" rx="46" fill="none" stroke="${BRASS}" stroke-opacity=".45" stroke-width="3"/>
  <g transform="scale(.88)" fill="url(#brass)" stroke="url(#brass)" stroke-width="3" stroke-linejoin="round">
    <path d="${SCALES.chains}" fill="none" stroke-width="6"/>
${SCALES.solids.map((d) => `    <path d="${d}"/>`).join('\n')}
  </g>
</svg>
`;

export async function build() {
  writeText('icon.svg', SVG);
  await sharp(Buffer.from(SVG)).toFile(join(import.meta.dirname, '../icon.png'));
}
