import t from 'tap';
import { BETWEEN_MOVES_MS, Following } from '#assize/client/visit/floor/following';
import { playerKey } from '#assize/room/model';
import { Rig } from '../../support/room.js';
import { scriptedVisit } from '../../support/visit.js';

const AREAS = ['Lobby', 'Court', 'Cells', 'Roof'];

async function following() {
  const { visit, server, clock } = await scriptedVisit();
  server.replies.MC = ({ name }) => (name === 'Cells' ? '' : `PU#7#3#${AREAS.indexOf(name)}#%`);
  const leadTo = (name, ms = 5000) => {
    server.send(`PU#1#3#${AREAS.indexOf(name)}#%`);
    clock.advance(ms);
  };
  server.send(`FA#${AREAS.join('#')}#%PR#7#0#%PU#7#3#0#%PR#1#0#%`);
  leadTo('Lobby');
  visit.following.follow(1);
  return { visit, server, clock, leadTo, moves: () => server.got('MC').map(({ name }) => name) };
}

t.test('someone who hurries is followed at a pace, to where they stop', async (t) => {
  const { visit, server, leadTo, moves } = await following();
  for (let hop = 0; hop < 20; hop++) leadTo(AREAS[hop % 2 ? 0 : 1], 30);
  leadTo('Roof');
  t.same(moves(), ['Court', 'Roof']);
  const [first, second] = server.got('MC');
  t.ok(second.at - first.at >= BETWEEN_MOVES_MS);
  t.equal(visit.court.session.area, 3);
});

t.test('an area that refuses is asked once for each time that the leader enters it', async (t) => {
  const { server, clock, leadTo, moves } = await following();
  leadTo('Cells');
  server.send('PU#1#2#A new showname#%');
  clock.advance(5000);
  t.same(moves(), ['Cells']);
  for (const name of ['Lobby', 'Cells', 'Court']) leadTo(name);
  t.same(moves(), ['Cells', 'Cells', 'Court']);
});

t.test('it ends when the player goes their own way, the leader leaves or the line drops', async (t) => {
  const endings = [
    ({ visit }) => visit.seat.move('Roof'),
    ({ server }) => server.send('PR#1#1#%'),
    ({ server }) => server.hangUp(),
  ];
  for (const end of endings) {
    const scene = await following();
    t.equal(scene.visit.following.leader, 1);
    end(scene);
    scene.clock.advance(100);
    t.equal(scene.visit.following.leader, undefined);
  }
});

t.test('on a floor it keeps a step or two behind, and takes no side on the way', async (t) => {
  const { visit, clock } = await following();
  const rig = new Rig({ spots: [{ side: 'wit', x: 4, y: 0 }] }).enter(7).enter(1);
  const walk = (to) => rig.send({ type: 'floor', player: 7, command: { type: 'walk', ...to } });
  const follower = new Following(visit.court, visit.seat, walk, clock);
  const watcher = rig.watch(7);
  follower.follow(1);
  const gaps = [];
  for (const [x, y] of [
    [2, 0],
    [7, 0],
    [7, 7],
  ]) {
    rig.send({ type: 'floor', player: 1, command: { type: 'walk', x, y } });
    for (let tick = 0; tick < 10; tick++) {
      rig.tick();
      follower.see(watcher.mirror, playerKey(7));
      const [me, leader] = [rig.unit(7), rig.unit(1)];
      gaps.push(Math.max(Math.abs(me.x - leader.x), Math.abs(me.y - leader.y)));
    }
  }
  t.ok(Math.max(...gaps) <= 3, gaps.join());
  t.equal(gaps.at(-1), 1);
  t.same(rig.reported('side'), []);
});

t.test(
  "it goes after the leader through a case's door, but leaves a door to an area to the player list",
  async (t) => {
    for (const [area, doorsUsed] of [
      ['Yard', 1],
      ['Court', 0],
    ]) {
      const { visit, clock } = await following();
      const rig = new Rig({ doors: [{ x: 6, y: 0, area }] }).enter(7).enter(1);
      const walk = (to) => rig.send({ type: 'floor', player: 7, command: { type: 'walk', ...to } });
      const follower = new Following(visit.court, visit.seat, walk, clock);
      const watcher = rig.watch(7);
      const pass = () => {
        for (let tick = 0; tick < 10; tick++) {
          rig.tick();
          follower.see(watcher.mirror, playerKey(7));
        }
      };
      follower.follow(1);
      rig.send({ type: 'floor', player: 1, command: { type: 'walk', x: 6, y: 0 } });
      pass();
      rig.send({ type: 'leave', player: 1 });
      pass();
      t.equal(rig.reported('door').filter(({ player }) => player === 7).length, doorsUsed, area);
    }
  },
);
