import t from 'tap';
import { ALL_FEATURES } from '#assize/protocol/features';
import { decodeServerFrame } from '#assize/protocol/server-decode';
import { clip, Rehearsal } from '../support/stage.js';

t.test("a narrator's line changes the chatbox alone", async (t) => {
  const stage = new Rehearsal({
    'themes/assize/effects/rain': clip(4),
    'themes/assize/effects/effects.ini': '[version]\nmajor=2\n[0]\nname=rain\nloop=true',
  });
  const effect = { name: 'rain', folder: '', sound: '' };
  stage.say({ effect, emoteMod: 6, preanim: 'slam', deskMod: 0, sfx: 'hum', loopSfx: true });
  const before = stage.roles(1500);
  t.strictSame(before.toSorted(), ['effect', 'scene', 'speaker', 'speedlines']);
  for (const at of [3000, 4500]) {
    stage.say({ emote: '', side: 'wit', text: `At ${at}` });
    t.strictSame(stage.roles(at), before);
    t.equal(stage.text(at), `At ${at}`);
    t.equal(stage.shows('scene', at), 'defenseempty#0');
  }
  t.strictSame(stage.heard('stop-loop'), []);
  t.match(stage.stage.ongoing(4500), [{ kind: 'loop' }]);
  stage.say({});
  t.strictSame(stage.roles(5000), ['scene', 'speaker', 'desk']);
  t.equal(stage.heard('stop-loop').length, 1);
});

t.test('the legacy desk mod gives a desk, but none over a zoom', async (t) => {
  const hasDesk = (mod) => {
    const [{ packet }] = decodeServerFrame(
      `MS#chat#-#Ada#normal#Hi#def#0#${mod}#0#0#0#0#0#0#0#%`,
      ALL_FEATURES,
    );
    return new Rehearsal().send(packet).roles(100).includes('desk');
  };
  t.strictSame([0, 1, 5, 6].map(hasDesk), [true, true, false, false]);
});

t.test('a showname of one space shows no name', async (t) => {
  t.equal(new Rehearsal().say({ showname: ' ' }).at(100).chat.showname, '');
});
