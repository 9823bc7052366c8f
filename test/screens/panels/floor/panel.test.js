import t from 'tap';
import { FURNITURE_KINDS } from '#assize/room/catalogue';
import { Camera } from '#assize/screens/panels/floor/camera';
import { GLIDE_MS } from '#assize/screens/panels/floor/floor-model';
import { Sprites } from '#assize/screens/panels/floor/sprites';
import { onFloor } from '../../../support/floor.js';
import { flatFloor } from '../../../support/room.js';

t.test('a click walks, the walk glides, and a still floor asks for no frames', async (t) => {
  const { app, rig, panel, sent, clock, pass, at } = await onFloor();
  t.equal(app.ui.nextFrame, Infinity);
  app.click(at(1, 0));
  t.same(sent, [{ type: 'walk', x: 1, y: 0 }]);
  rig.tick();
  pass(GLIDE_MS / 2);
  t.match(panel.model.unitMotion(panel.model.me, clock.now), { x: 0.5, y: 0 });
  t.equal(app.ui.nextFrame, clock.now);
  pass(GLIDE_MS / 2);
  t.equal(app.ui.nextFrame, Infinity);
  t.notOk(app.frame(), 'and paints nothing new');
});

t.test('a click finds raised tiles, seats, beds and things to use', async (t) => {
  const furniture = [
    { kind: 'sofa', x: 1, y: 2 },
    { kind: 'lever', x: 4, y: 3 },
    { kind: 'bed', x: 0, y: 4, facing: 'west' },
  ];
  const { app, sent, at } = await onFloor({ heightmap: '00001\n00000\n00000\n00000\n00000', furniture });
  for (const place of [at(4, 0, 4), at(2, 2, 2), at(4, 3, 1), at(0, 4, 2)]) app.click(place);
  t.same(sent, [
    { type: 'walk', x: 4, y: 0 },
    { type: 'walk', x: 2, y: 2 },
    { type: 'use', item: 2 },
    { type: 'walk', x: 1, y: 4 },
  ]);
});

t.test('keys step, and the menu walks to a side', async (t) => {
  const { app, rig, sent, settle } = await onFloor({ spots: [{ side: 'wit', x: 5, y: 5 }] });
  app.key('tab', 'right', 'right', 'right');
  t.same(sent, [{ type: 'step', facing: 2 }], 'repeats within a tick are not sent');
  app.click('Walk to…');
  app.click('Witness');
  settle(6);
  t.match(rig.reported('side'), [{ side: 'wit' }]);
});

t.test('dragging pans without walking, and the wheel zooms about the pointer', async (t) => {
  const { app, sent, at } = await onFloor();
  const tile = at(5, 2);
  app.wheel(tile, -2);
  app.drag(tile, { x: tile.x - 90, y: tile.y + 40 });
  t.same(sent, []);
  app.click({ x: tile.x - 90, y: tile.y + 40 });
  app.click('Show the whole room');
  app.click(tile);
  t.same(sent, Array(2).fill({ type: 'walk', x: 5, y: 2 }));
});

t.test('the camera stays with a walker in a large room, and rests when they do', async (t) => {
  const { app, rig, settle } = await onFloor({ heightmap: flatFloor(30), entry: { x: 10, y: 15 } });
  const wholeRoom = app.find('P0').area;
  app.click('Show the whole room');
  app.hover({ x: -1, y: -1 });
  const close = app.find('P0').area;
  t.notSame(close, wholeRoom);
  rig.ask(0, { type: 'walk', x: 18, y: 12 });
  for (let step = 0; step < 8; step++) settle();
  t.same(rig.place(0).slice(0, 2), [18, 12]);
  t.same(app.find('P0').area, close, 'the figure is where it was on screen');
  t.equal(app.ui.nextFrame, Infinity);
});

/** As `t.capture`, which would take a stack trace at each of these thousands of calls. */
function watch(t, prototype, name) {
  const [original, calls] = [prototype[name], []];
  prototype[name] = function (...args) {
    calls.push({ receiver: this, args });
    return original.apply(this, args);
  };
  t.teardown(() => (prototype[name] = original));
  return () => calls.splice(0);
}

/** In each frame of a long walk, notes where the camera is, and how far the bust is from the legs. */
async function filmWalk(t, reducedMotion, prepare) {
  const plan = { heightmap: flatFloor(40), entry: { x: 12, y: 20 } };
  const { app, rig, pass } = await onFloor(plan, undefined, { reducedMotion });
  prepare(app);
  const stamps = watch(t, Sprites.prototype, 'draw');
  const origins = watch(t, Camera.prototype, 'toScreen');
  const [views, heights] = [new Set(), new Set()];
  rig.ask(0, { type: 'walk', x: 26, y: 20 });
  for (let frame = 0; frame < 14 * 5; frame++) {
    if (frame % 5 === 4) rig.tick();
    pass(GLIDE_MS / 5);
    const drawn = stamps().map(({ args: [, { key }, at] }) => ({ key, ...at }));
    const [legs, bust] = [/legs/, /mannequin/].map((name) => drawn.findLast(({ key }) => name.test(key)));
    heights.add(legs.y - bust.y);
    views.add(JSON.stringify(origins().at(-1).receiver.toScreen({ x: 0, y: 0 })));
    if (!app.has('P0')) t.fail(`the walker is out of view in frame ${frame}`);
  }
  return { views: views.size, bob: Math.max(...heights) - Math.min(...heights) };
}

for (const [mode, prepare] of [
  ['follows', (app) => app.click('Show the whole room')],
  ['was zoomed', (app) => ['Show the whole room', 'Zoom in'].forEach((label) => app.click(label))],
]) {
  t.test(`with reduced motion, a camera that ${mode} cuts and never glides, and nobody bobs`, async (t) => {
    const [usual, reduced] = [await filmWalk(t, false, prepare), await filmWalk(t, true, prepare)];
    t.ok(usual.views > 20 && usual.bob > 1, JSON.stringify(usual));
    t.ok(reduced.views > 1 && reduced.views <= 4 && reduced.bob <= 1, JSON.stringify(reduced));
  });
}

t.test('a bubble costs one frame to appear and one to go', async (t) => {
  const { app, rig, clock, pass } = await onFloor();
  rig.say(0, 'Objection!');
  t.ok(app.has('Objection!'));
  t.ok(app.ui.nextFrame > clock.now + 3000);
  pass(app.ui.nextFrame - clock.now);
  t.notOk(app.has('Objection!'));
  t.equal(app.ui.nextFrame, Infinity);
});

t.test('the editor places, turns, moves and picks up', async (t) => {
  const { app, rig, settle, at } = await onFloor();
  app.click('Edit furniture');
  app.click('Table');
  app.click(at(3, 3), { button: 'right' });
  app.click(at(3, 3));
  settle();
  t.match(rig.item('table'), { x: 3, y: 3, facing: 6 });
  app.key('escape');
  app.click(at(3, 3, 3));
  app.click('Rotate');
  settle();
  app.click('Move');
  app.key('down', 'down', 'enter');
  settle();
  t.match(rig.item('table'), { x: 0, y: 2, facing: 0 });
  app.key('delete');
  settle();
  t.notOk(rig.item('table'));
  rig.send({ type: 'update', player: 0, canEdit: false }).tick();
  t.notOk(app.has('Edit furniture') || app.has('Rotate'));
});

t.test('a pet is adopted, saddled and ridden, and a refusal is shown', async (t) => {
  const { app, rig, settle, at } = await onFloor({ entry: { x: 3, y: 3 } }, { canEdit: false });
  app.click('Actions');
  app.click('Adopt a pet…');
  app.click('Horse');
  app.fill('Name', 'Habeas');
  app.key('enter');
  settle();
  const choose = (label) => {
    app.click(at(...rig.place('Habeas'), 3));
    app.click(label);
    settle();
  };
  choose('Ride Habeas');
  t.ok(app.has('Habeas has no saddle.'));
  choose('Saddle');
  choose('Ride Habeas');
  t.equal(rig.unit(0).mount, rig.unit('Habeas').key);
  app.click('Actions');
  app.click('Get down');
  settle();
  t.equal(rig.unit(0).mount, 0);
});

t.test('the vote shows its timer, tally and verdict', async (t) => {
  const { app, clock, pass, settle, at } = await onFloor({
    furniture: [{ kind: 'guilty_plate', x: 1, y: 0 }],
  });
  app.click('Actions');
  app.click('Call a jury vote');
  app.click(at(1, 0));
  settle();
  pass(1000);
  t.ok(app.has('0:29') && app.has('Guilty 1'));
  t.ok(app.ui.nextFrame > clock.now, 'the timer waits for the next second');
  settle(60);
  t.ok(app.has('Verdict: Guilty'));
});

t.test('every kind of furniture can be pointed at, from the front and from behind', async (t) => {
  const { app, rig, at } = await onFloor();
  app.click('Edit furniture');
  const missed = [];
  for (const kind of FURNITURE_KINDS) {
    for (const facing of [2, 0]) {
      rig.ask(0, { type: 'place', kind, x: 3, y: 3, facing });
      const heights = [0.2, 1, 2, 3, 3.2, 4];
      if (!heights.some((z) => (app.click(at(3, 3, z)), !app.find('Pick up').disabled)))
        missed.push(`${kind} ${facing}`);
      rig.ask(0, { type: 'pickup', item: rig.item(kind).id });
    }
  }
  t.same(missed, []);
});

t.test('an unreadable message is reported, and the next snapshot mends it', async (t) => {
  const { app, rig, panel } = await onFloor();
  panel.receive('{"type":"delta","tick":"soon"}', 0);
  t.ok(app.has('This floor cannot be shown'));
  rig.room.watch(0, (json) => panel.receive(json, 0));
  t.ok(app.has('P0'));
});

t.test('a bubble that is pushed past the top of the panel is dropped', async (t) => {
  const { app, rig, settle } = await onFloor();
  const players = [0, 1, 2, 3, 4, 5];
  for (const player of players.slice(1)) rig.enter(player);
  settle();
  for (const player of players) rig.say(player, `Speech ${player}: ${'and so on '.repeat(12)}`);
  app.frame();
  const bubbles = app.ui.widgets.filter(({ label }) => label.startsWith('Speech'));
  t.ok(bubbles.length > 0 && bubbles.length < players.length);
  t.ok(app.has(/^Speech 5/), 'the newest stays');
  t.same(
    bubbles.filter(({ area, visible }) => visible.h < area.h),
    [],
  );
});
