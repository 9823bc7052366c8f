import t from 'tap';
import { WARMING } from '#assize/client/visit/warming';
import { assetServer, openLibrary } from '../../support/asset-server.js';
import { png } from '../../support/pictures.js';
import { until } from '../../support/until.js';
import { scriptedVisit } from '../../support/visit.js';

const INI = '[Emotions]\n1 = A#-#one#0#\n2 = B#-#two#0#\n3 = C#bow#three#1#';

async function inRoom(t, sprite = png()) {
  const files = { 'sounds/blips/male.opus': 'blip' };
  for (const folder of ['ada', 'bo', 'cy']) {
    files[`characters/${folder}/char.ini`] = INI;
    for (const name of ['one', 'two', 'three']
      .flatMap((emote) => [`(a)${emote}`, `(b)${emote}`])
      .concat('bow'))
      files[`characters/${folder}/${name}.webp`] = sprite;
  }
  const site = await assetServer(t, files);
  const { library } = await openLibrary(t);
  const { visit, server, clock } = await scriptedVisit({ library });
  t.teardown(() => visit.close());
  server.send(`ASS#${site.origin}#%`);
  await library.character('Ada');
  const sprites = () =>
    site.requests.flatMap((path) => /^characters\/(.*)\.webp$/.exec(path)?.[1] ?? []).sort();
  /** Lets time pass until there have been this many, and then some more. */
  const idle = async (count) => {
    await until(() => (clock.advance(500), sprites().length >= count));
    for (let turn = 0; turn < 5; turn++) await library.settled().then(() => clock.advance(500));
    return sprites();
  };
  return { visit, server, clock, idle };
}

t.test("idle time fetches the picked emote, and each silent person's first", async (t) => {
  const { visit, server, idle } = await inRoom(t);
  server.send('CharsCheck#-1#-1#0#%');
  t.same(await idle(4), ['ada/(a)one', 'ada/(b)one', 'bo/(a)one', 'bo/(b)one'], 'nobody has taken Cy');
  visit.speech.edit({ emote: 1 });
  visit.speech.edit({ emote: 2, pre: true });
  const added = (await idle(7)).filter((name) => !name.endsWith('one'));
  t.same(added, ['ada/(a)three', 'ada/(b)three', 'ada/bow'], 'not the emote that was clicked past');
});

t.test('it stops at its budget, and goes on in the next period', async (t) => {
  const { visit, server, clock, idle } = await inRoom(
    t,
    Buffer.concat([png(), Buffer.alloc(WARMING.bytes / 4)]),
  );
  server.send('CharsCheck#-1#-1#-1#%');
  t.equal((await idle(4)).length, 4);
  clock.advance(WARMING.periodMs);
  visit.speech.edit({});
  t.equal((await idle(6)).length, 6);
});
