import { createHook } from 'node:async_hooks';
import t from 'tap';
import { spriteRef } from '#assize/content/asset-names';
import { assetServer, openLibrary } from '../support/asset-server.js';
import { scratch } from '../support/files.js';
import { png } from '../support/pictures.js';

/** How many file operations loading a second character's sprite from a server takes. */
async function diskCalls(t, mounts) {
  const picture = await png();
  const site = await assetServer(t, {
    'characters/ada/(a)a.webp': picture,
    'characters/bo/(a)a.webp': picture,
  });
  const { library } = await openLibrary(t, site, { mounts });
  await library.load(spriteRef('ada', 'a', 'idle'));
  let calls = 0;
  const hook = createHook({ init: (_id, type) => (calls += Number(type.startsWith('FSREQ'))) }).enable();
  t.match(await library.load(spriteRef('bo', 'a', 'idle')), { source: 'server' });
  hook.disable();
  return calls;
}

t.test('with no mounts, finding an asset touches no disk', async (t) => {
  t.equal(await diskCalls(t, []), 0);
  t.equal(
    await diskCalls(t, [await scratch(t, { 'characters/bo/char.ini': '' })]),
    1,
    'a mount costs a listing',
  );
});
