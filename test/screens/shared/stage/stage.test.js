import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import t from 'tap';
import { AssetEngine } from '#assize/assets/engine';
import { Stage } from '#assize/court/stage/stage';
import { rect } from '#assize/common/rect';
import { Network } from '#assize/net/network';
import { ArtStore } from '#assize/client/media/art/art-store';
import { drawStage } from '#assize/screens/shared/stage/draw-stage';
import { pixelAt, testGraphics } from '../../../support/graphics.js';
import { line } from '../../../support/stage.js';

const [WIDTH, HEIGHT] = [400, 300];
const COLORS = {
  red: [255, 0, 0, 255],
  green: [0, 255, 0, 255],
  blue: [0, 0, 255, 255],
  yellow: [255, 255, 0, 255],
  cyan: [0, 255, 255, 255],
  pink: [255, 0, 255, 255],
  black: [0, 0, 0, 255],
};

/** A PNG with a pixel for each letter: the first of a colour's name, or a dot for none. */
function picture(...rows) {
  const color = (letter) => Object.entries(COLORS).find(([name]) => name[0] === letter)?.[1] ?? [0, 0, 0, 0];
  const raw = { width: rows[0].length, height: rows.length, channels: 4 };
  return sharp(Buffer.from([...rows.join('')].flatMap(color)), { raw })
    .png()
    .toBuffer();
}

const base = t.testdir();
const files = {
  'background/hall/def.png': picture('bbbb', 'bbbb', 'bbbb'),
  'background/hall/def_overlay.png': picture('....', '....', 'yyyy'),
  'background/hall/jud.png': picture('bb', 'b.', 'bb'),
  'background/hall/court.png': picture('rrrrggggbbbb', 'rrrrggggbbbb', 'rrrrggggbbbb'),
  'background/hall/design.ini': '[court:pro]\norigin=10\nslide_ms_wit=400\n[court:wit]\norigin=6',
  'characters/Ada/normal.png': picture('r...', 'rr..', 'rr..'),
  'characters/Bo/normal.png': picture('....', '.gg.', '.gg.'),
  'characters/Cy/normal.png': picture('c'),
  'characters/Cy/char.ini': '[Options]\nstretch=true\nchat=neon',
  'misc/neon/chatbox.png': picture('ppp'),
  'characters/Di/normal.png': picture('c'),
  'characters/Di/char.ini': '[Options]\nstretch=true\nchat=wide',
  'misc/wide/chat.png': picture('pppppp'),
  'characters/Ed/normal.png': picture('c'),
  'characters/Ed/char.ini': '[Options]\nstretch=true\nchat=placed',
  'misc/placed/chat.png': picture('pppppp'),
  'misc/placed/courtroom_design.ini': 'ao2_chatbox = 0, 114, 256, 78',
  'misc/fx/mist.png': picture('cccc', 'cccc', 'cccc'),
  'misc/fx/effects.ini': '[0]\nname=mist\nlayer=behind',
  'evidence/bag.png': picture('g'),
  'themes/plain/chat.png': picture('y'),
};
for (const [path, content] of Object.entries(files)) {
  await mkdir(dirname(join(base, path)), { recursive: true });
  await writeFile(join(base, path), await content);
}

const graphics = await testGraphics(true, () => setImmediate(() => graphics.uploads.flush()));
const engine = new AssetEngine({ network: new Network({ proxy: { mode: 'none' } }) });
engine.configure({ mounts: [base] });
t.teardown(() => engine.close());
const facts = engine.library({});
const store = new ArtStore(graphics, engine, () => {});
const easel = { painter: graphics.painter, art: store.artFor(facts), facts };

/** Draws the stage at a time after the last of some messages, which are a second apart, with every asset loaded. */
async function draw(messages, after = 900, { viewport = rect(0, 0, WIDTH, HEIGHT), theme, ...options } = {}) {
  for (;;) {
    const stage = new Stage(facts);
    if (theme) stage.theme = { name: theme, subtheme: '' };
    stage.receive({ type: 'LE', items: [{ name: '', description: '', image: 'bag.png' }] }, 0);
    stage.receive({ type: 'BN', background: 'hall', side: null }, 0);
    messages.forEach((fields, index) => {
      stage.receive({ type: 'MS', message: line({ text: '', ...fields }) }, index * 1000);
    });
    const now = (messages.length - 1) * 1000 + after;
    stage.advance(now);
    graphics.begin(WIDTH, HEIGHT, 1);
    store.beginFrame();
    const nextAt = drawStage(easel, stage.scene(now), viewport, options);
    graphics.end(0x808080ff);
    if (!store.incomplete && facts.progress().pending === 0) return read(nextAt);
    await Promise.all([facts.settled(), store.settled()]);
  }
}

/** Like a window, this ignores the surface's alpha. */
function read(nextAt) {
  const pixels = graphics.surface.read();
  const at = (x, y) =>
    Object.keys(COLORS).find(
      (name) => `${COLORS[name].slice(0, 3)}` === `${pixelAt(pixels, x, y).slice(0, 3)}`,
    ) ?? '?';
  const row = (y) => [50, 150, 250, 350].map((x) => (at(x, y) === 'black' ? '-' : at(x, y)[0])).join('');
  const count = (matches, { x, y, w, h }) =>
    Array.from({ length: w * h }, (_, index) => pixelAt(pixels, x + (index % w), y + index / w)).filter(
      matches,
    ).length;
  return { nextAt, at, count, grid: [50, 150, 250].map(row).join(' ') };
}

const isWhite = (pixel) => pixel.every((channel) => channel > 200);
const partner = (speakerBehind) => ({
  character: 'Bo',
  emote: 'normal',
  offset: { x: 0, y: 0 },
  speakerBehind,
});

t.test('scene, speaker and desk, from back to front', async (t) => {
  t.equal((await draw([{}])).grid, 'rbbb rrbb yyyy');
  t.equal((await draw([{ deskMod: 0 }])).grid, 'rbbb rrbb rrbb');
  t.equal((await draw([{ effect: { name: 'mist', folder: 'fx', sound: '' } }])).grid, 'rccc rrcc yyyy');
});

t.test('a flip mirrors the picture but not its offset', async (t) => {
  t.equal((await draw([{ flip: true }])).grid, 'bbbr bbrr yyyy');
  t.equal((await draw([{ flip: true, offset: { x: -25, y: 33 } }])).grid, 'bbbb bbrb yyyy');
});

t.test('pair order', async (t) => {
  t.equal((await draw([{ partner: partner(false) }])).grid, 'rbbb rrgb yyyy');
  t.equal((await draw([{ partner: partner(true) }])).grid, 'rbbb rggb yyyy');
});

t.test('pictures fit the height, over black, unless they stretch', async (t) => {
  t.equal((await draw([{ side: 'jud', emote: '' }])).grid, '-bb- -b-- -bb-');
  t.equal((await draw([{ character: 'Cy' }])).grid, 'cccc cccc yyyy');
});

t.test('small art keeps its pixels unless the player asks for smoothing', async (t) => {
  t.equal((await draw([{}])).at(197, 150), 'red');
  t.equal(
    (await draw([{ character: 'Bo', side: 'wit' }, { side: 'pro' }], 900, { scaling: 'smooth' })).at(98, 98),
    '?',
  );
});

t.test('a wide scene centres its origin, and slides with its speakers', async (t) => {
  const first = { side: 'pro', character: 'Bo' };
  t.equal((await draw([first])).grid, 'bbbb bggb bggb');
  const midway = await draw([first, { side: 'wit', flip: true, slide: true }], 500);
  t.equal(midway.grid, 'grbb rrbg rrbg');
  t.ok(midway.nextAt <= 1517);
});

t.test('nothing is drawn outside the viewport', async (t) => {
  const { grid } = await draw([{ side: 'wit', text: 'Hi', offset: { x: -10, y: 0 } }], 900, {
    viewport: rect(100, 0, 200, 100),
  });
  t.match(grid, /^\?..\? \?{4} \?{4}$/);
});

t.test('evidence ends up on the side away from the speaker', async (t) => {
  t.equal((await draw([{ evidence: 1 }])).grid, 'rbbg rrbb yyyy');
});

t.test('the built-in chatbox reveals text, and then needs no more frames', async (t) => {
  const box = rect(10, 215, 380, 75);
  const [early, done] = [await draw([{ text: 'MMMMMMMM' }], 50), await draw([{ text: 'MMMMMMMM' }])];
  t.ok(early.count(isWhite, box) > 0 && done.count(isWhite, box) > 3 * early.count(isWhite, box));
  t.same([early.nextAt, done.nextAt], [80, Infinity]);
  const arrow = rect(380, 278, 12, 12);
  const isBrass = ([red, , blue]) => red > 200 && blue < 120;
  t.same([early.count(isBrass, arrow), done.count(isBrass, arrow) > 10], [0, true]);
});

t.test('long text scrolls to keep the newest line in view', async (t) => {
  const { count } = await draw([{ text: `}}}${'MM\\n'.repeat(9)}\`MMMM\`` }]);
  t.ok(count(([red, green]) => green > 150 && red < 130, rect(10, 270, 100, 22)) > 20);
});

t.test("a character's pack supplies the box", async (t) => {
  t.equal((await draw([{ character: 'Cy', text: 'Hi' }])).grid, 'cccc cccc pppp');
});

t.test('a pack drawn for some other theme’s box is used only if it brings its layout', async (t) => {
  const box = async (character) => (await draw([{ character, text: 'Hi' }])).at(350, 250);
  t.not(await box('Di'), 'pink');
  t.equal(await box('Ed'), 'pink');
});

t.test("a theme's look places the box, even outside the viewport", async (t) => {
  const font = { size: 20 };
  const [box, message, nowhere] = [rect(0, 200, 400, 100), rect(0, 200, 100, 30), rect(0, 0, 0, 0)];
  const chatbox = { box, message, showname: nowhere, arrow: nowhere, messageFont: font, shownameFont: font };
  const look = {
    theme: { name: 'plain', subtheme: '' },
    chatbox: () => ({ ...chatbox, shownameExtraWidth: 0 }),
  };
  const { at, count } = await draw([{ text: 'MM' }], 900, {
    viewport: rect(0, 0, 200, 150),
    theme: 'plain',
    look,
  });
  t.equal(at(350, 250), 'yellow');
  t.ok(count(isWhite, message) > 20);
});

t.test(
  "under a theme, text is set by its face's measures, and a line that would be cut is left out",
  async (t) => {
    const font = { size: 20 };
    const chatbox = {
      ...{ box: rect(0, 150, 400, 150), showname: rect(0, 150, 100, 40), message: rect(0, 200, 400, 90) },
      ...{ shownameFont: font, shownameColor: 0xffffffff, shownameAlign: 'left', shownameExtraWidth: 0 },
      ...{ messageFont: font, pointSize: 1, arrow: rect(0, 0, 0, 0) },
      qt: { margin: 4, leadingOf: () => ({ ascent: 1, descent: 0.25, gap: 0.75 }) },
    };
    const look = { theme: { name: 'plain', subtheme: '' }, chatbox: () => chatbox };
    t.teardown(() => delete graphics.painter.onText);
    const baselines = async (text) => {
      const drawn = {};
      graphics.painter.onText = ({ text, lines, lineHeight, baseline }, { y }) =>
        lines.forEach(({ start }, index) => (drawn[text[start]] = y + index * lineHeight + baseline));
      await draw([{ text, showname: 'N' }], 5000, { look });
      return drawn;
    };
    t.strictSame(await baselines('a\\nb'), { N: 170, a: 224, b: 264 });
    t.strictSame(await baselines('a\\nb\\nc\\nd'), { N: 170, c: 230, d: 270 });
  },
);
