import assert from 'node:assert/strict';
import fc from 'fast-check';
import t from 'tap';
import { replaySession } from '#assize/court/session/state';
import { Player } from '#assize/client/replay/player';
import { Survey } from '#assize/client/replay/survey';
import { CourtModel } from '#assize/client/visit/court-model';
import { recording, said } from '../../support/demo.js';
import { FakeClock } from '../../support/fake-clock.js';

const INI = { text: '[Options]\nshowname = Ada L.\n' };

/** Every picture exists, with a length that follows from its name. With `slow`, each must be loaded first. */
function assets({ slow = false } = {}) {
  const loaded = new Set();
  const asked = new Map();
  const answer = (ref, value) => (asked.set(ref.key, ref), slow && !loaded.has(ref.key) ? 'pending' : value);
  return {
    clip(ref) {
      const { path } = ref.spellings[0];
      return answer(ref, { path, width: 4, height: 3, delays: Array(1 + (path.length % 7)).fill(170) });
    },
    text: (ref) => answer(ref, ref.key.endsWith('char.ini') ? INI : 'missing'),
    warm() {},
    subscribe: () => () => undefined,
    load: async (ref) => void loaded.add(ref.key),
    loadAll: () => asked.forEach((ref) => loaded.add(ref.key)),
  };
}

async function watch(entries, library = assets()) {
  const survey = new Survey(recording(entries), library);
  const clock = new FakeClock();
  const heard = { cues: [], restarts: [], stops: 0, told: [] };
  const sound = {
    play: (cues) => heard.cues.push(...cues.map((cue) => ({ ...cue, at: player.clockTimeOf(cue.at) }))),
    restart: (cues, now) => heard.restarts.push({ cues, now }),
    stop: () => heard.stops++,
  };
  const tell = ({ ic, ooc }) => heard.told.push(...[...ic, ...ooc].map(({ text }) => text));
  const player = new Player(survey, clock, { sound, changed() {}, tell });
  await survey.extend();
  player.advance();
  return { survey, clock, player, heard };
}

const anyPacket = fc.oneof(
  {
    weight: 6,
    arbitrary: fc
      .record({
        text: fc.constantFrom('', 'No.', 'It was ~you~, {{slowly}}!', 'One\\p900 two', 'word '.repeat(30)),
        side: fc.constantFrom('def', 'pro'),
        emote: fc.constantFrom('calm', 'cross', ''),
        preanim: fc.constantFrom('slam', 'long-slam'),
        emoteMod: fc.constantFrom(0, 1, 5),
        additive: fc.boolean(),
        evidence: fc.nat(2),
        sfx: fc.constant('bell'),
        loopSfx: fc.boolean(),
        shout: fc.constantFrom(null, null, null, null, { kind: 'objection', file: '' }),
      })
      .map(({ text, ...fields }) => said(text, fields)),
  },
  {
    weight: 4,
    arbitrary: fc.constantFrom(
      ...[
        'MC#one.opus#0##1#0#0#%',
        'MC#two.opus#-1##1#0#4#%',
        'MC#rain.opus#-1##1#1#0#%',
        'MC#~stop.mp3#0#%',
      ],
      ...['LE#Key&Brass&key.png#%', 'LE#Pie&Warm&pie.png#Key&Bent&key.png#%', 'HP#1#4#%', 'HP#2#7#%'],
      ...['BN#hall#%', 'BN#yard#wit#%', 'RT#testimony1#%', 'RT#judgeruling#1#%', 'CT#Bo#Hello#%'],
    ),
  },
);

const anyDemo = fc
  .array(fc.tuple(fc.constantFrom(0, 0, 130, 900, 4000, 20_000), anyPacket), {
    minLength: 70,
    maxLength: 200,
  })
  .map((steps) => {
    let clock = 0;
    return [[0, 'SC#Ada#%'], [0, 'BN#hall#%'], ...steps.map(([wait, packet]) => [(clock += wait), packet])];
  });

/** What a live client shows after hearing the same packets at the same times. */
function playedFromStart(entries, time) {
  const clock = new FakeClock();
  const court = new CourtModel({
    library: assets(),
    clock,
    session: replaySession(),
    wallTime: () => clock.now(),
  });
  for (const [at, packet] of entries.filter(([at]) => at <= time)) {
    clock.advance(at - clock.now());
    court.receive(packet);
  }
  clock.advance(time - clock.now());
  const scene = court.playback.scene();
  return {
    scene,
    session: court.session,
    ongoing: court.stage.ongoing(time),
    ic: court.logs.ic,
    ooc: court.logs.ooc,
  };
}

t.test('after any seeks, the court is what playing from the start gives', async (t) => {
  const fractions = fc.array(fc.double({ min: 0, max: 0.999, noNaN: true }), { minLength: 2, maxLength: 4 });
  const property = fc.asyncProperty(anyDemo, fractions, fc.nat(6000), async (entries, places, offset) => {
    const library = assets({ slow: true });
    const { survey, player, heard } = await watch(entries, library);
    player.setPlaying(true);
    for (const place of places) {
      const time = Math.min(entries[Math.floor(place * entries.length)][0] + offset, survey.duration - 1);
      player.seek(time);
      for (let round = 0; round < 8; round++) {
        player.scene();
        library.loadAll();
        player.advance();
      }
      const expected = playedFromStart(entries, time);
      const { ic, ooc } = survey.transcript.logsAt(time);
      assert.deepEqual({ ...player.scene(), upcoming: [] }, { ...expected.scene, upcoming: [] });
      assert.deepEqual(player.session, expected.session);
      assert.deepEqual([ic, ooc], [expected.ic, expected.ooc]);
      const track = (cues) => cues.filter(({ kind, at }) => kind === 'music' && at < time);
      if (offset > 0 && !entries.some(([at]) => at === time)) {
        assert.deepEqual(track(heard.restarts.at(-1).cues), track(expected.ongoing));
      }
    }
  });
  await t.resolves(fc.assert(property, { seed: 11, numRuns: 40, endOnFailure: true }));
});

const TRIAL = [
  [0, 'SC#Ada#%'],
  [0, 'MC#one.opus#-1##1#%'],
  [0, said('First')],
  [60_000, said('Second', { shout: { kind: 'holdit', file: '' } })],
  [70_000, 'RT#testimony1#%'],
  [120_000, said('Third')],
];
const words = (player) =>
  player
    .scene()
    .chat?.spans.map(({ text }) => text)
    .join('');

t.test('pause and speed', async (t) => {
  const { clock, player, heard } = await watch(TRIAL);
  clock.advance(5000);
  t.equal(clock.timerCount, 0, 'a paused player has no timer');
  player.setSpeed(2);
  player.setPlaying(true);
  t.match(heard.cues[0], { kind: 'music', at: 5000 });
  clock.advance(30_000);
  t.equal(player.position, 60_000);
  t.match(
    heard.cues.find(({ kind }) => kind === 'sfx'),
    { at: 35_000 },
    'the shout sounds on the real clock',
  );
  clock.advance(60_000);
  t.match(player, { playing: false, position: player.survey.duration });
  t.equal(clock.timerCount, 0);
});

t.test('playing from the start sounds what is due at time 0', async (t) => {
  const { player, heard } = await watch([
    [0, 'SC#Ada#%'],
    [0, said('A', { shout: { kind: 'holdit', file: '' } })],
  ]);
  player.setPlaying(true);
  t.ok(heard.cues.some(({ kind }) => kind === 'sfx'));
});

t.test('stepping while paused shows whole messages', async (t) => {
  const { player } = await watch(TRIAL);
  const step = (direction) => (player.stepMessage(direction), words(player));
  t.same([step(1), step(1), step(-1), step(-1)], ['Second', 'Third', 'Second', 'First']);
  t.equal(player.scene().chat.revealed, 'First'.length);
});

t.test('skipping silences misses no message and no banner', async (t) => {
  const { clock, player } = await watch(TRIAL);
  player.skipsSilences = true;
  player.setPlaying(true);
  const seen = new Set();
  while (player.playing) {
    clock.advance(100);
    seen.add(player.scene().front.some(({ role }) => role === 'banner') ? 'banner' : words(player));
  }
  t.same([...seen].filter(Boolean), ['First', 'Second', 'banner', 'Third']);
  t.ok(clock.now() < 15_000, `two minutes took ${clock.now()} ms`);
});

t.test('loading takes no demo time', async (t) => {
  const library = assets({ slow: true });
  const { clock, player } = await watch(TRIAL, library);
  player.setPlaying(true);
  clock.advance(5000);
  t.match(player, { buffering: true, position: 0 });
  while (player.buffering) (library.loadAll(), player.advance());
  clock.advance(1000);
  player.advance();
  t.equal(player.position, 1000);
});

t.test('marks stand where the shout and the banner are seen', async (t) => {
  const { survey } = await watch(TRIAL);
  t.match(survey.transcript.marks, [
    { kind: 'shout', at: 60_000 },
    { kind: 'testimony', at: 70_000 },
  ]);
});

t.test('a demo with no waits lasts until its queue has played', async (t) => {
  const { survey, player } = await watch([
    [0, 'SC#Ada#%'],
    ...Array.from({ length: 400 }, (_, i) => [0, said(`Line ${i} of many`)]),
  ]);
  t.equal(survey.transcript.starts.length, 400);
  player.seek(survey.duration);
  t.equal(words(player), 'Line 399 of many');
});

t.test('each entry is told once as it is played, and none that a seek passes over', async (t) => {
  const { player, clock, heard } = await watch([
    [0, said('First')],
    [10, said('Queued')],
    [20, 'RT#judgeruling#1#%'],
    [5000, 'CT#Bo#Well!#%'],
    [9000, said('Passed over')],
    [15_000, said('Last')],
  ]);
  t.same(heard.told, [], 'nothing while it is paused');
  player.setPlaying(true);
  clock.advance(100);
  t.same(heard.told.splice(0), ['First'], 'the verdict waits for the line before it');
  player.setPlaying(false);
  player.setPlaying(true);
  clock.advance(6000);
  t.same(heard.told.splice(0), ['Queued', 'Verdict: guilty', 'Well!']);
  player.seek(14_000);
  clock.advance(20_000);
  t.same(heard.told.splice(0), ['Last']);
  player.stepMessage(-1);
  t.same(heard.told, ['Passed over'], 'a step tells its message');
});
