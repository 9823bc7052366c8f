import t from 'tap';
import { distance } from '#assize/room/geometry';
import { flatFloor, Rig } from '../support/room.js';

const horse = { name: 'Habeas', species: 'horse', x: 4, y: 4 };

t.test('a bot patrols its route', async (t) => {
  const route = [
    { x: 7, y: 0 },
    { x: 7, y: 7 },
  ];
  const rig = new Rig({ bots: [{ name: 'Usher', x: 3, y: 3, mode: 'patrol', route }] }).enter(0);
  const visited = new Set(Array.from({ length: 40 }, () => rig.tick().place('Usher').join()));
  t.ok(visited.has('7,0') && visited.has('7,7'));
});

t.test('a bot answers whole keywords in earshot, serves and follows', async (t) => {
  const answers = [
    { keywords: ['tea'], reply: 'Here, {name}.', give: 'tea' },
    { keywords: ['follow me'], reply: 'Yes.', action: 'follow' },
  ];
  const rig = new Rig({ heightmap: flatFloor(12), bots: [{ name: 'Bar', x: 8, y: 0, answers }] });
  rig.enter(0, { name: '$& Co' }).say(0, 'tea').walk(0, 3, 0).say(0, 'my team');
  t.same(rig.reported('botSpeech'), []);
  t.equal(rig.say(0, 'TEA, please', 6).unit(0).hand, 'tea');
  t.match(rig.reported('botSpeech'), [{ name: 'Bar', text: 'Here, $& Co.' }]);
  rig.say(0, 'Follow me').walk(0, 2, 11).tick(8);
  t.equal(distance(rig.unit(0), rig.unit('Bar')), 1);
});

t.test('the server casts bots and speaks through them', async (t) => {
  const rig = new Rig({ spots: [{ side: 'wit', x: 5, y: 5, facing: 'north' }] }).enter(0);
  const watcher = rig.watch(0);
  rig.send({ type: 'addBot', name: 'W', figure: 'Witness', side: 'wit' }).tick();
  t.match(rig.unit('W'), { kind: 'bot', figure: 'Witness', x: 5, y: 5, facing: 0 });
  rig.send({ type: 'botSay', name: 'W', text: 'I saw it.' }).tick();
  t.same(watcher.messages.at(-1).speech, [{ key: rig.unit('W').key, text: 'I saw it.' }]);
});

t.test('a pet wanders, and obeys only its owner', async (t) => {
  const rig = new Rig().enter(0).enter(1).ask(0, { type: 'adopt', species: 'dog', name: 'Writ' });
  const pet = rig.unit('Writ').key;
  t.ok(new Set(Array.from({ length: 90 }, () => rig.tick().place('Writ').join())).size > 2);
  t.match(rig.ask(1, { type: 'order', pet, order: 'sit' }).refusal, /not yours/);
  t.equal(rig.say(1, 'Writ, sit').unit('Writ').posture, 'stand');
  const seated = rig.say(0, 'writ, sit!').unit('Writ');
  t.equal(seated.posture, 'sit');
  t.same(rig.tick(60).unit('Writ'), seated);
  rig.ask(0, { type: 'order', pet, order: 'follow' }).walk(0, 7, 7).tick(8);
  t.equal(distance(rig.unit(0), rig.unit('Writ')), 1);
});

t.test('riding needs a saddle, and ownership or the public flag', async (t) => {
  const rig = new Rig()
    .enter(0)
    .enter(1, { canEdit: false })
    .ask(0, { type: 'adopt', species: 'horse', name: 'H' });
  const pet = rig.unit('H').key;
  t.match(rig.ask(0, { type: 'ride', pet }).refusal, /no saddle/);
  rig.ask(0, { type: 'order', pet, order: 'saddle' });
  t.match(rig.ask(1, { type: 'ride', pet }).refusal, /Only the owner/);
  t.match(rig.ask(1, { type: 'order', pet, order: 'share' }).refusal, /not yours/);
  t.equal(rig.ask(0, { type: 'ride', pet }, 3).unit(0).mount, pet);
  rig.ask(0, { type: 'dismount' }).ask(0, { type: 'order', pet, order: 'share' });
  t.equal(rig.ask(1, { type: 'ride', pet }, 3).unit(1).mount, pet);
});

t.test('a rider is projected onto the mount, which decides nothing', async (t) => {
  const rig = new Rig({ pets: [{ ...horse, saddle: true, public_ride: true }] }).enter(0);
  rig
    .ask(0, { type: 'ride', pet: rig.unit('Habeas').key }, 5)
    .walk(0, 7, 1)
    .tick(100);
  t.match(
    [rig.unit('Habeas'), rig.unit(0)],
    [
      { x: 7, y: 1, z: 0 },
      { x: 7, y: 1, z: 4, posture: 'sit' },
    ],
  );
  rig.ask(0, { type: 'dismount' });
  t.match(rig.unit(0), { z: 0, mount: 0, posture: 'stand' });
  t.equal(distance(rig.unit(0), rig.unit('Habeas')), 1);
});

t.test('pets are saved, and know their owner again without showing who that is', async (t) => {
  const rig = new Rig({ pets: [horse] }).enter(0).ask(0, { type: 'adopt', species: 'cat', name: 'Alibi' });
  const later = new Rig({ pets: [horse] }, { saved: rig.reported('save').at(-1).saved }).enter(5);
  t.equal(later.room.snapshot().units.length, 3);
  t.equal(later.unit('Alibi').owner, 0);
  t.equal(later.enter(7, { identity: 'id0' }).unit('Alibi').owner, later.unit(7).key);
  t.notMatch(JSON.stringify(later.room.snapshot()), 'id0');
});
