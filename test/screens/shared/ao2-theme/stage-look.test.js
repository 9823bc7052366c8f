import { readFile } from 'node:fs/promises';
import t from 'tap';
import { knownThemeFiles } from '#assize/content/theme/theme-files';
import { rect } from '#assize/common/rect';
import { loadFonts } from '#assize/screens/shared/ao2-theme/font-files';
import { Skin } from '#assize/screens/shared/ao2-theme/skin';
import { stageLook, viewportLook } from '#assize/screens/shared/ao2-theme/stage-look';
import { openLibrary } from '../../../support/asset-server.js';
import { scratch } from '../../../support/files.js';
import { THEME_FILES } from '../../../support/theme.js';
import { until } from '../../../support/until.js';

const OAK = { name: 'Oak', subtheme: '' };

async function oak(t, files) {
  const { library } = await openLibrary(t, undefined, {
    mounts: [await scratch(t, { ...THEME_FILES, ...files })],
  });
  await until(() => knownThemeFiles(library, OAK, 'ornate') !== 'pending');
  return new Skin(OAK, knownThemeFiles(library, OAK), library, await loadFonts(library, 'Oak'));
}

t.test('the chatbox takes the theme’s own font file and outline, and a pack may move it', async (t) => {
  const skin = await oak(t, {
    'themes/Oak/face.woff2': await readFile(
      new URL('../../../../fonts/opendyslexic-400.woff2', import.meta.url),
    ),
    'themes/Oak/broken.ttf': 'not a font',
    'themes/Oak/courtroom_fonts.ini': `message = 12\nmessage_font = opendyslexic Regular
      showname_font = Nowhere\nshowname_outlined = 1\nshowname_outline_color = 255, 0, 0`,
    'misc/ornate/courtroom_design.ini': 'showname = 200, 0, 100, 16',
  });
  const look = stageLook(skin, { x: 10, y: 20 }, 2);
  t.match(look.chatbox(''), {
    box: rect(10, 360, 640, 140),
    showname: rect(10, 360, 180, 32),
    messageFont: { size: 32, family: 'OpenDyslexic' },
    shownameOutline: { width: 2, color: 0xff0000ff },
  });
  t.equal(look.chatbox('').shownameFont.family, undefined);
  t.same(look.chatbox('ornate').showname, rect(410, 360, 200, 32));
});

t.test('a viewport by itself gets the chatbox only if that lies inside it', async (t) => {
  const viewport = rect(100, 0, 640, 480);
  t.same(viewportLook(await oak(t), viewport).chatbox('').box, rect(100, 340, 640, 140));
  const below = await oak(t, { 'themes/Oak/courtroom_design.ini': 'ao2_chatbox = 0, 240, 320, 70' });
  t.equal(viewportLook(below, viewport), undefined);
});
