import t from 'tap';
import { Stage } from '#assize/court/stage/stage';
import { MissingFiles } from '#assize/screens/panels/stage/downloads/missing-files';
import { assetServer, openLibrary } from '../support/asset-server.js';
import { scratch } from '../support/files.js';
import { png } from '../support/pictures.js';
import { line } from '../support/stage.js';
import { until } from '../support/until.js';

/** The stage once a line with this effect has all that it asks for. */
async function playEffect(t, name) {
  const site = await assetServer(t, {
    'themes/default/effects/hearts.webp': await png(),
    'themes/default/effects/effects.ini': '[0]\nname=hearts\nlayer=over',
  });
  const builtIn = await scratch(t, {
    'themes/assize/effects/impact.png': await png(),
    'themes/assize/effects/effects.ini': '[0]\nname=impact\nlayer=over\n[1]\nname=realization',
  });
  const { library } = await openLibrary(t, site, { builtIn });
  const stage = new Stage(library);
  stage.receive({ type: 'MS', message: line({ effect: { name, folder: '', sound: '' } }) }, 0);
  let scene;
  await until(() => {
    stage.advance(5000);
    scene = stage.scene(5000);
    return library.progress().pending === 0;
  });
  return {
    over: scene.over.map(({ ref }) => library.clip(ref, 'live').path),
    asked: site.requests.filter((path) => path.startsWith('themes/')),
    missing: new MissingFiles(library).list({ now: 0 }).filter((miss) => miss.name.includes('/effects/'))
      .length,
  };
}

t.test("an effect that no theme here has comes from the server's default theme", async (t) => {
  t.has(await playEffect(t, 'hearts'), { over: ['themes/default/effects/hearts'], missing: 0 });
  t.strictSame(await playEffect(t, 'impact'), {
    over: ['themes/assize/effects/impact'],
    asked: [],
    missing: 0,
  });
  t.equal((await playEffect(t, 'lost')).missing, 1);
});
