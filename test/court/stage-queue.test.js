import fc from 'fast-check';
import t from 'tap';
import { clip, line, Rehearsal } from '../support/stage.js';

const shout = { kind: 'objection', file: '' };
const long = 'x'.repeat(100);

t.test('a message waits for the text and the hold before it', async (t) => {
  const play = new Rehearsal().say({ text: 'ab' }).say({ text: 'c' });
  t.equal(play.stage.waiting.length, 1);
  play.at(5000);
  t.same(play.say({ text: 'd' }).log, ['0 started ab', '280 started c', '5000 started d']);
});

t.test('with no stay time every arrival interrupts', async (t) => {
  const play = new Rehearsal({}, { stayMs: 0 }).say({ text: long });
  play.at(100);
  t.equal(play.say({ text: 'b' }).text(100), 'b');
});

t.test('a shout clears the queue and plays over the old scene', async (t) => {
  const play = new Rehearsal().say({ text: long }).say({ text: 'b' });
  play.at(100);
  play.say({ text: 'No', shout, side: 'wit', preanim: 'slam' });
  t.same(play.log.slice(1), ['100 skipped b', '100 started No']);
  t.same(
    [play.shows('shout', 819), play.shows('scene', 819), play.text(819)],
    ['objection_bubble#7', 'defenseempty#0', null],
  );
  t.same(
    [play.shows('shout', 820), play.shows('scene', 820), play.text(820)],
    [undefined, 'witnessempty#0', 'N'],
  );
  t.same([play.heard('stop-sfx'), play.heard('sfx')], [['100'], ['100 objection']]);
  t.same(play.heard('blip').slice(-2), ['160 female', '820 female'], 'the old crawl stops');
});

t.test('shout lengths: capped frames, a still, a named one and none', async (t) => {
  const textStart = (files, kind = 'objection', file = '') =>
    new Rehearsal(files).say({ text: 'a', shout: { kind, file } }).nextAt;
  t.equal(textStart({ 'characters/Ada/objection_bubble': clip(2, 9000) }), 3000);
  t.equal(textStart({ 'characters/Ada/objection_bubble': clip(1, 0) }), 724);
  t.equal(textStart({ 'characters/Ada/custom_objections/aha': clip(3) }, 'custom', 'aha.gif'), 300);
  t.equal(new Rehearsal().say({ shout: { kind: 'holdit', file: '' } }).text(0), 'H');
});

t.test('without instant objections a shout waits, but not for long', async (t) => {
  const cutOff = new Rehearsal({}, { instantObjection: false }).say({ text: 'a' }).say({ text: long });
  cutOff.say({ text: 'No', shout }).at(9000);
  t.equal(cutOff.log.at(-1), '1740 started No');
  const atTheEnd = new Rehearsal({}, { instantObjection: false })
    .say({ text: long })
    .say({ text: 'No', shout });
  atTheEnd.at(9000);
  t.equal(atTheEnd.log.at(-1), '4000 started No');
});

t.test('catching up and the backlog limit', async (t) => {
  const play = new Rehearsal({}, { backlogLimit: 2 });
  for (const text of 'abcd') play.say({ text });
  play.stage.catchUp(0);
  t.same(play.advance().log, ['0 started a', '0 skipped b', '0 skipped c', '0 started d']);
});

t.test('a background shows at the next message, or with a side at once', async (t) => {
  const play = new Rehearsal({ 'background/yard/wit': clip() }).say({ text: long }).say({ text: 'b' });
  play.send({ type: 'BN', background: 'yard', side: null });
  t.equal(play.shows('scene', 10), 'defenseempty#0');
  play.send({ type: 'BN', background: 'yard', side: '' });
  t.same([play.shows('scene', 10), play.roles(10), play.text(10)], ['wit#0', ['scene'], null]);
  t.equal(play.log.at(-1), '10 skipped b');
});

t.test('all that a cold message needs is asked for at once, and it starts when that lands', async (t) => {
  const cold = ['Dee/char.ini', 'Dee/(a)calm', 'Dee/(b)calm', 'Dee/wave', 'Bo/(a)normal'].map(
    (it) => `characters/${it}`,
  );
  const set = ['design.ini', 'prosecutorempty', 'prosecutiondesk'].map((it) => `background/hall/${it}`);
  const play = new Rehearsal(Object.fromEntries([...cold, ...set].map((path) => [path, 'pending'])));
  const partner = { character: 'Bo', emote: 'normal', offset: { x: 0, y: 0 } };
  play.say({
    character: 'Dee',
    emote: 'calm',
    side: 'pro',
    preanim: 'wave',
    emoteMod: 1,
    sfx: 'bell',
    partner,
  });
  for (const path of [...cold, ...set, 'sounds/general/bell'])
    t.equal(play.facts.asked.get(path), 'live', path);
  play.at(100);
  for (const path of [...cold, ...set]) play.facts.put(path, path.endsWith('.ini') ? '' : clip(2));
  t.same(play.advance().log, ['100 started Hi']);
  t.same(play.roles(100), ['scene', 'speaker', 'desk']);
});

t.test('a new character costs few requests', async (t) => {
  const play = new Rehearsal({ 'sounds/blips/male': 'x' }).say({});
  play.at(1000);
  const before = new Set(play.facts.asked.keys());
  play.say({ character: 'Bo', charId: 1 }).at(2000);
  t.same([...play.facts.asked.keys()].filter((path) => !before.has(path)).sort(), [
    ...['(a)normal', '(b)normal', '(c)normal', 'char.ini'].map((it) => `characters/Bo/${it}`),
    'sounds/blips/male',
  ]);
});

t.test('waiting messages are fetched ahead', async (t) => {
  const play = new Rehearsal().say({ text: long }).say({ character: 'Bo', charId: 1 });
  t.equal(play.facts.asked.get('characters/Bo/(b)normal'), 'speculative');
  t.ok(play.at(0).upcoming.some(({ key }) => key.includes('Bo/(b)normal')));
  t.same(play.heard('prepare'), ['0 female', '0 male']);
});

t.test('a missing preanim is skipped as soon as that is known', async (t) => {
  const play = new Rehearsal({ 'characters/Ada/-1': 'pending' }).say({ preanim: '-1', emoteMod: 1 });
  t.equal(play.text(50), null);
  t.equal(play.land('characters/Ada/-1').text(50), 'H');
  play.at(1000);
  t.equal(play.say({ preanim: '-1', emoteMod: 1 }).text(1000), 'H');
});

t.test('assets that never come hold nothing up for long, and the old scenery stays', async (t) => {
  const play = new Rehearsal({ 'background/hall/judgestand': 'pending', 'characters/Ada/slow': 'pending' });
  play.say({}).at(1000);
  play.say({ text: 'a', side: 'jud' }).say({ text: 'b', preanim: 'slow', emoteMod: 1, side: 'jud' });
  t.equal(play.shows('scene', 9000), 'defenseempty#0');
  t.same(play.log.slice(1), ['1600 started a', '2500 started b']);
  t.equal(play.land('background/hall/judgestand', clip()).shows('scene', 9000), 'judgestand#0');
  const desk = new Rehearsal({ 'background/hall/defensedesk': 'pending' }).say({});
  desk.at(1000);
  t.same(desk.log, ['30 started Hi'], 'a slow desk gets only a moment');
});

const packets = fc.array(
  fc.tuple(
    fc.nat(1500),
    fc.oneof(
      {
        weight: 6,
        arbitrary: fc
          .record({
            text: fc.string({ unit: fc.constantFrom(...'ab .(){}~', '\\s', '\\f', '\\p70'), maxLength: 12 }),
            emote: fc.constantFrom('normal', 'normal', '', 'lost'),
            side: fc.constantFrom('def', 'wit'),
            emoteMod: fc.constantFrom(0, 1, 5, 6),
            preanim: fc.constantFrom('', 'slam'),
            shout: fc.constantFrom(null, null, null, shout),
            additive: fc.boolean(),
            immediate: fc.boolean(),
            evidence: fc.nat(2),
          })
          .map((fields) => ({ type: 'MS', message: line(fields) })),
      },
      fc.constant({ type: 'RT', name: 'testimony1', variant: 0 }),
      fc.constant({ type: 'BN', background: 'hall', side: 'wit' }),
    ),
  ),
  { maxLength: 12 },
);

t.test('skipping, forking and playing all reach the same stage, and lose no message', async (t) => {
  const property = fc.property(packets, fc.nat(3000), fc.boolean(), (timed, tail, instantObjection) => {
    const live = new Rehearsal({}, { instantObjection });
    let { stage } = new Rehearsal({}, { instantObjection });
    stage.skipping = true;
    const events = [];
    for (const [gap, packet] of timed) {
      live.at(live.now + gap);
      live.send(packet);
      stage.receive(packet, live.now);
      const output = stage.advance(live.now);
      if (output.cues.length > 0) return false;
      events.push(...output.events);
      stage = stage.fork();
    }
    const scene = live.at(live.now + tail);
    stage.skipping = false;
    events.push(...stage.advance(live.now).events);
    const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
    const agree = same(stage.scene(live.now), scene) && same(events, live.events);
    live.at(live.now + 60_000);
    const sent = timed.flatMap(([, { message }]) => message ?? []);
    return (
      agree && sent.length === live.events.length && sent.every((it, at) => it === live.events[at].message)
    );
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 4, numRuns: 150 }));
});

t.test('a scene stays the same until the time it gives', async (t) => {
  const property = fc.property(packets, fc.double({ min: 0, max: 0.999, noNaN: true }), (timed, share) => {
    const play = new Rehearsal();
    const still = (scene) =>
      JSON.stringify({ ...scene, time: 0, changesAt: 0, upcoming: 0 }, (key, value) =>
        key === 'drift' ? 0 : value,
      );
    return timed.every(([gap, packet]) => {
      const scene = play.send(packet).at(play.now + gap);
      const span = Math.min(scene.changesAt - play.now, 5000);
      return span > 0 && still(play.at(play.now + Math.floor(span * share))) === still(scene);
    });
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 5, numRuns: 100 }));
});

t.test('skipping through a long trial asks only for what decides its timing', async (t) => {
  const { stage, facts } = new Rehearsal();
  facts.asked.clear();
  stage.skipping = true;
  for (let index = 0; index < 50_000; index++) {
    stage.receive({ type: 'MS', message: line({ emote: `pose${index}` }) }, index * 1000);
  }
  t.equal(stage.advance(50_000_000).events.length, 50_000);
  t.same([...facts.asked.keys()], ['characters/Ada/char.ini']);
});

t.test('an outsized message costs a bounded amount', async (t) => {
  const idle = Array.from({ length: 1000 }, (_, frame) => ({ frame: frame + 5, value: `s${frame}` }));
  const play = new Rehearsal().say({
    text: 'x'.repeat(2 ** 22),
    frameSounds: { preanim: [], talk: [], idle },
  });
  t.equal(play.at(0).chat.spans[0].text.length, 16_384);
  t.equal([...play.facts.asked.keys()].filter((path) => /general\/s\d/.test(path)).length, 32);
});

t.test(
  'a line begins before its speaker and scene only at its time limit, in whatever order they land',
  async (t) => {
    const files = {
      'characters/Ada/char.ini': '[Options]',
      'characters/Ada/(a)normal': clip(),
      'characters/Ada/(b)normal': clip(2),
      'characters/Ada/slam': clip(5),
      'background/hall/design.ini': '[court:def]\norigin = 128',
      'background/hall/court': clip(1, 0, 1024),
      'background/hall/defenseempty': clip(),
      'background/hall/defensedesk': clip(),
    };
    const paths = Object.keys(files);
    const landings = fc.array(fc.integer({ min: 1, max: 900 }), {
      minLength: paths.length,
      maxLength: paths.length,
    });
    let waitedOut = 0;
    fc.assert(
      fc.property(landings, fc.boolean(), (times, pre) => {
        const play = new Rehearsal(Object.fromEntries(paths.map((path) => [path, 'pending'])));
        play.say(pre ? { preanim: 'slam', emoteMod: 1 } : {});
        for (let now = 1; play.events.length === 0; now++) {
          play.now = now;
          for (const path of paths.filter((_, at) => times[at] === now)) play.facts.put(path, files[path]);
          play.advance();
        }
        const shown = play.roles(play.now);
        if (shown.includes('speaker') && shown.includes('scene')) return true;
        waitedOut++;
        return play.events[0].at >= 600;
      }),
      { seed: 7, numRuns: 150 },
    );
    t.ok(waitedOut > 0 && waitedOut < 150, 'both endings were met');
  },
);
