import t from 'tap';
import { WIRED_LIMITS } from '#assize/room/features/wired';
import { Rig } from '../support/room.js';

const lamp = { kind: 'lamp', x: 7, y: 7, label: 'lamp' };
const onGo = { type: 'say', keyword: 'go' };
const message = (text, delay = 0) => ({ type: 'message', text, delay });
const texts = (rig) => rig.reported('message').map((event) => event.text);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

t.test('conditions gate effects, all or any', async (t) => {
  const conditions = [
    { type: 'state', item: 'lamp', state: 1 },
    { type: 'players', least: 2, not: true },
  ];
  const wired = [
    { trigger: onGo, conditions, effects: [message('all {name}')] },
    { trigger: onGo, conditions, any: true, effects: [message('any')] },
  ];
  const rig = new Rig({ furniture: [lamp], wired })
    .enter(0)
    .say(0, 'go')
    .ask(0, { type: 'use', item: 1 })
    .say(0, 'go');
  t.same(texts(rig), ['any', 'all P0', 'any']);
});

t.test('timers, delays and effects in turn', async (t) => {
  const wired = [
    { trigger: { type: 'timer', seconds: 2 }, pick: 'in_turn', effects: [message('a'), message('b', 1)] },
  ];
  const rig = new Rig({ wired }).enter(0);
  t.same(texts(rig.tick(8)), ['a']);
  t.same(texts(rig.tick(3)), ['a', 'b', 'a']);
});

t.test('stepping on a plate moves furniture and the player', async (t) => {
  const furniture = [
    lamp,
    { kind: 'rug', x: 1, y: 0, label: 'mat' },
    { kind: 'rug', x: 5, y: 5, label: 'far' },
  ];
  const effects = [
    { type: 'move', item: 'lamp', towards: 'north' },
    { type: 'teleport', item: 'far' },
  ];
  const rig = new Rig({ furniture, wired: [{ trigger: { type: 'step_on', item: 'mat' }, effects }] }).enter(
    0,
  );
  t.same(rig.ask(0, { type: 'walk', x: 3, y: 0 }, 4).place(0), [5, 5]);
  t.equal(rig.item('lamp').y, 6);
});

t.test('a rule that sets itself off runs once', async (t) => {
  const wired = [
    { trigger: { type: 'state', item: 'lamp' }, effects: [{ type: 'toggle', item: 'lamp' }, message('x')] },
  ];
  t.same(texts(new Rig({ furniture: [lamp], wired }).enter(0).ask(0, { type: 'use', item: 1 }, 9)), ['x']);
});

t.test('calls stop at the depth limit, delayed or not', async (t) => {
  const ladder = times(30, (n) => ({
    name: `r${n}`,
    trigger: n === 0 ? onGo : { type: 'called' },
    effects: [message('x'), { type: 'call', rule: `r${(n + 1) % 30}` }],
  }));
  const echo = [
    { name: 'r', trigger: onGo, effects: [message('x'), { type: 'call', rule: 'r', delay: 0.5 }] },
  ];
  for (const wired of [ladder, echo]) {
    t.equal(texts(new Rig({ wired }).enter(0).say(0, 'go', 50)).length, WIRED_LIMITS.depth + 1);
  }
});

t.test('one event, one tick and one room each have a budget', async (t) => {
  const rules = (count, effects, delay) => {
    const wired = times(count, () => ({ trigger: onGo, effects: times(effects, () => message('x', delay)) }));
    return new Rig({ wired }).enter(0);
  };
  t.equal(texts(rules(100, 1).say(0, 'go')).length, WIRED_LIMITS.rulesPerChain);
  t.equal(texts(rules(20, 20).say(0, 'go')).length, WIRED_LIMITS.effectsPerChain);

  const flooded = rules(5, 20);
  times(100, () => flooded.send({ type: 'say', player: 0, text: 'go' }));
  t.ok(texts(flooded.tick()).length <= WIRED_LIMITS.workPerTick);

  const slow = rules(5, 20, 10);
  times(10, () => slow.say(0, 'go'));
  t.equal(texts(slow.tick(30)).length, WIRED_LIMITS.delayedPerRoom);
});

t.test('the jury votes with its feet', async (t) => {
  const furniture = [1, 2].flatMap((x) => [
    { kind: 'guilty_plate', x, y: 2 },
    { kind: 'not_guilty_plate', x, y: 4 },
  ]);
  const rig = new Rig({ furniture }).enter(0).enter(1, { canEdit: false }).enter(2).enter(3);
  const play = { type: 'play', game: 'jury' };
  t.match(rig.ask(1, play).refusal, /Only the judge/);
  rig.ask(0, play).walk(1, 1, 2).walk(2, 1, 4).walk(3, 2, 2);
  t.match(rig.ask(0, play).refusal, /already/);
  t.same(
    rig.room.snapshot().game.teams.map((team) => team.score),
    [2, 1],
  );
  rig.walk(3, 2, 4).tick(80);
  t.same(rig.reported('verdict'), [{ type: 'verdict', verdict: 'notGuilty', guilty: 1, notGuilty: 2 }]);
  t.equal(rig.room.snapshot().game, null);
  t.equal(rig.walk(3, 6, 6).ask(0, play, 61).reported('verdict')[1].verdict, 'hung');
  t.match(new Rig().enter(0).ask(0, play).refusal, /no verdict plates/);
});

t.test('a points match is joined by plate and scored by rules', async (t) => {
  const wired = [
    { trigger: onGo, effects: [{ type: 'score', points: 2 }] },
    { trigger: { type: 'score', points: 3 }, effects: [message('three')] },
  ];
  const rig = new Rig({ wired, furniture: [{ kind: 'team_plate', x: 1, y: 0, value: 'blue' }] })
    .enter(0)
    .walk(0, 1, 0);
  rig.send({ type: 'startGame', game: 'points', seconds: 5 }).say(0, 'go').say(0, 'go').say(0, 'go', 10);
  t.same(texts(rig), ['three', 'Team blue wins.']);
});
