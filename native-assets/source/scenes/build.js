import { HEIGHT, picture, WIDTH } from '../draw/pen.js';
import { writeIni, writeStill } from '../output.js';
import { ALL, atmosphere } from './architecture.js';
import { balustrade, counselDesk, judgeDesk, juniorDesk, seanceTable } from './desks.js';
import * as rooms from './rooms.js';

// For each side: the scene's name and painter, then the desk's.
const SIDES = {
  def: ['defenseempty', rooms.defence, 'defensedesk', (pen) => counselDesk(pen, 'def')],
  pro: ['prosecutorempty', rooms.prosecution, 'prosecutiondesk', (pen) => counselDesk(pen, 'pro')],
  wit: ['witnessempty', rooms.witness, 'stand', (pen) => balustrade(pen, 198, 762)],
  jud: ['judgestand', rooms.judge, 'judgedesk', judgeDesk],
  hld: ['helperstand', rooms.defenceJunior, 'helperdesk', (pen) => juniorDesk(pen, 'def')],
  hlp: ['prohelperstand', rooms.prosecutionJunior, 'prohelperdesk', (pen) => juniorDesk(pen, 'pro')],
  jur: ['jurystand', rooms.jury, 'jurydesk', (pen) => balustrade(pen, 30, 930)],
  sea: ['seancestand', rooms.seance, 'seancedesk', seanceTable],
};
const PANORAMA = ['def', 'wit', 'pro'];

function scene(pen, room) {
  room(pen);
  atmosphere(pen);
}

async function writeSides(folder, sides) {
  for (const side of sides) {
    const [sceneName, room, deskName, desk] = SIDES[side];
    await writeStill(
      `${folder}/${sceneName}.webp`,
      picture((pen) => scene(pen, room)),
    );
    await writeStill(`${folder}/${deskName}.webp`, picture(desk));
  }
}

function panorama(draw) {
  const bays = (pen) =>
    PANORAMA.forEach((side, i) =>
      pen.at({ x: i * WIDTH }, () => pen.within(ALL, () => draw(pen, SIDES[side]))),
    );
  return picture(bays, WIDTH * PANORAMA.length, HEIGHT);
}

function panoramaDesign() {
  const sections = PANORAMA.map((side, i) => {
    const slides = PANORAMA.map((other, j) => [`slide_ms_${other}`, 300 + 200 * Math.abs(i - j)]).toSpliced(
      i,
      1,
    );
    return [`court:${side}`, { origin: (i + 0.5) * WIDTH, ...Object.fromEntries(slides) }];
  });
  return { '': { scaling: 'smooth' }, ...Object.fromEntries(sections) };
}

export async function build() {
  const [court, wide, lobby] = ['assize', 'assize-wide', 'lobby'].map(
    (name) => `practice/background/${name}`,
  );
  await writeSides(court, Object.keys(SIDES));
  await writeSides(wide, ['jud', 'hld', 'hlp']);
  await writeStill(
    `${wide}/court.webp`,
    panorama((pen, [, room]) => scene(pen, room)),
  );
  await writeStill(
    `${wide}/court_overlay.webp`,
    panorama((pen, [, , , desk]) => desk(pen)),
  );
  await writeStill(
    `${lobby}/witnessempty.webp`,
    picture((pen) => scene(pen, rooms.lobby)),
  );
  writeIni(`${wide}/design.ini`, panoramaDesign());
  for (const folder of [court, lobby]) writeIni(`${folder}/design.ini`, { '': { scaling: 'smooth' } });
}
