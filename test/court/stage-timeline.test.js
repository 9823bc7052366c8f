import t from 'tap';
import { ALL_FEATURES } from '#assize/protocol/features';
import { decodeServerFrame } from '#assize/protocol/server-decode';
import { clip, Rehearsal } from '../support/stage.js';

const slam = { preanim: 'slam', emoteMod: 1 };
const offset = { x: 20, y: -5 };
const companion = (character, speakerBehind) => ({
  character,
  emote: 'normal',
  offset,
  flip: true,
  speakerBehind,
});
const speaker = (play, time) => play.layers(time).find(({ role }) => role === 'speaker');
const shaking = (play, time) => speaker(play, time).drift.x !== 0;

t.test('a blocking preanim plays whole, with its sound and shake after the delay', async (t) => {
  const play = new Rehearsal().say({ ...slam, sfx: 'bang', sfxDelay: 3, screenshake: true });
  t.same(
    [119, 120, 419, 420].map((time) => shaking(play, time)),
    [false, true, true, false],
  );
  t.same([play.shows('speaker', 499), play.text(499)], ['slam#4', null]);
  t.same([play.shows('speaker', 500), play.text(500), shaking(play, 500)], ['(b)normal#0', 'H', false]);
  t.same(play.heard('sfx'), ['120 bang']);
});

t.test('a long preanim runs its length whatever [Time] says, and [stay_time] cuts it short', async (t) => {
  const start = (ini) => {
    const play = new Rehearsal({ 'characters/Ada/slam': clip(40), 'characters/Ada/char.ini': ini }).say(slam);
    play.at(9000);
    return play.heard('blip')[0];
  };
  t.equal(start('[Time]\nslam=100'), '4000 male');
  t.equal(start('[stay_time]\nslam=5'), '200 male');
});

t.test('an immediate preanim runs beside the text', async (t) => {
  const play = new Rehearsal().say({
    preanim: 'slam',
    immediate: true,
    text: 'x'.repeat(15),
    sfx: 'bang',
    sfxDelay: 10,
    screenshake: true,
  });
  t.same([play.text(0), play.shows('speaker', 0)], ['x', 'slam#0']);
  t.same(
    [0, 350, 400].map((time) => shaking(play, time)),
    [true, false, true],
  );
  t.same(
    [500, 600].map((time) => play.shows('speaker', time)),
    ['(b)normal#0', '(a)normal#0'],
  );
  t.same(play.heard('sfx'), ['400 bang']);
});

t.test('only the message decides whether its sound plays and loops', async (t) => {
  const play = new Rehearsal().say({ sfx: 'never', preanim: 'slam' }).say({ sfx: 'once', emoteMod: 1 });
  play.say({ sfx: 'bell', emoteMod: 1, loopSfx: true }).at(2000);
  t.match(play.stage.ongoing(2000), [{ kind: 'loop' }]);
  play.say({});
  t.same(
    [play.heard('sfx'), play.heard('loop'), play.heard('stop-loop')],
    [['280 once'], ['560 bell'], ['2000']],
  );
});

t.test('the outro follows a talking ending only, and the queue does not wait for it', async (t) => {
  const after = (fields, time) =>
    new Rehearsal({ 'characters/Ada/(c)normal': clip(4) }).say(fields).shows('speaker', time);
  t.same([after({}, 80), after({}, 479), after({}, 480)], ['(c)normal#0', '(c)normal#3', '(a)normal#0']);
  t.same([after({ text: '()' }, 80), after({ text: '' }, 0)], ['(a)normal#0', '(a)normal#0']);
  t.equal(after({ preanim: 'slam', immediate: true }, 500), '(a)normal#0');
  t.equal(new Rehearsal({ 'characters/Ada/(c)normal': clip(9) }).say({}).say({ text: 'b' }).text(280), 'b');
});

t.test('idle carries on from the talking frame when they match in length', async (t) => {
  const play = new Rehearsal({ 'characters/Ada/(a)normal': clip(2, 500) }).say({ text: 'abc' });
  t.same(
    [119, 120, 619, 620].map((time) => play.shows('speaker', time)),
    ['(b)normal#1', '(a)normal#1', '(a)normal#1', '(a)normal#0'],
  );
});

t.test('a missing sprite gives way to the placeholder', async (t) => {
  t.equal(
    new Rehearsal({ 'themes/assize/placeholder': clip() }).say({ emote: 'lost' }).shows('speaker', 0),
    'placeholder#0',
  );
});

t.test('desk mods', async (t) => {
  const phases = (deskMod) => {
    const play = new Rehearsal().say({ ...slam, deskMod, offset, partner: companion('Bo', false) });
    return [0, 500].map((time) => `${play.roles(time).slice(1).join(' ')} ${speaker(play, time).offset.x}`);
  };
  const [bare, behindDesk] = ['partner speaker 20', 'partner speaker desk 20'];
  t.same([0, 1, 2, 3, 4, 5].map(phases), [
    [bare, bare],
    [behindDesk, behindDesk],
    [bare, behindDesk],
    [behindDesk, bare],
    ['speaker 0', behindDesk],
    [behindDesk, 'speaker 0'],
  ]);
});

t.test('zoom begins with the text', async (t) => {
  const zoom = (side) =>
    new Rehearsal().say({
      preanim: 'slam',
      emoteMod: 6,
      deskMod: 0,
      side,
      offset,
      partner: companion('Bo', false),
    });
  const play = zoom('def');
  t.same(
    [play.roles(0), play.roles(500)],
    [
      ['scene', 'partner', 'speaker'],
      ['scene', 'speedlines', 'speaker'],
    ],
  );
  t.same(speaker(play, 500).offset, { x: 0, y: 0 });
  t.same(
    ['hld', 'hlp', 'wit2', 'pro'].map((side) => zoom(side).shows('speedlines', 500)[0]),
    ['d', 'p', 'p', 'p'],
  );
});

t.test('a partner and a third character stand in their order', async (t) => {
  const play = new Rehearsal().say({ partner: companion('Bo', true), third: companion('Cy', false) });
  t.same(play.roles(0), ['scene', 'third', 'speaker', 'partner', 'desk']);
  t.match(play.layers(0)[1], { flip: true, offset });
});

const wide = {
  'background/hall/court': clip(1, 0, 1000, 200),
  'background/hall/court_overlay': clip(1, 0, 1000, 200),
  'background/hall/design.ini': '[court:def]\norigin=100\nslide_ms_wit=400\n[court:wit]\norigin=500',
};

t.test('a slide rests, pans with easing and rests, carrying both speakers', async (t) => {
  const play = new Rehearsal(wide).say({});
  play.at(1000);
  play.say({ character: 'Bo', side: 'wit', slide: true });
  const drifts = (time) => play.layers(time).map(({ drift }) => drift.x);
  t.same(play.roles(1000), ['scene', 'leaving', 'speaker', 'desk']);
  t.same([1300, 1400, 1500, 1700].map(drifts), [
    [2, 0, 2, 2],
    [1.875, -0.125, 1.875, 1.875],
    [1, -1, 1, 1],
    [0, -2, 0, 0],
  ]);
  t.same([play.text(1999), play.text(2000)], [null, 'H']);
  play.at(3000);
  t.equal(play.say({ slide: true }).text(3000), 'H', 'there is no slide back');
});

t.test('evidence makes its entrance once, on the far side', async (t) => {
  const play = new Rehearsal().say({ evidence: 1 });
  t.same([play.shows('evidence', 329), play.at(329).evidence], ['evidence_appear_right#2', null]);
  t.equal(play.at(330).evidence.side, 'right');
  t.equal(play.say({ evidence: 1, side: 'wit' }).at(330).evidence.side, 'left');
  t.equal(play.say({ evidence: 7 }).at(2000).evidence, null);
  t.same(play.heard('sfx'), ['0 whip']);
});

t.test('realization, and the effect field that overrides it', async (t) => {
  const play = new Rehearsal().say({ realization: true });
  t.same([play.at(59).over.length, play.at(60).over.length, play.heard('sfx')], [1, 0, ['0 ding']]);
  const lost = new Rehearsal().say({ realization: true, effect: { name: 'lost', folder: '', sound: 'pop' } });
  t.same([lost.roles(0), lost.heard('sfx')], [['scene', 'speaker', 'desk'], []]);
  const written = new Rehearsal().say({ text: 'a\\fb' });
  t.same(
    [written.shows('flash', 39), written.shows('flash', 40), written.heard('sfx')],
    [undefined, 'realization#0', []],
  );
});

t.test('effects take their layer and manner from effects.ini', async (t) => {
  const effect = (keys) =>
    new Rehearsal({ 'misc/fx/rain': clip(2), 'misc/fx/effects.ini': `[0]\nname=rain\n${keys}` }).say({
      effect: { name: 'rain', folder: 'fx', sound: '' },
      offset,
      flip: true,
    });
  t.same(
    ['behind', 'character', 'over'].map((layer) => effect(`layer=${layer}`).roles(0).indexOf('effect')),
    [1, 2, 3],
  );
  t.match(effect('').at(0).front, [{ role: 'effect', flip: false, offset: { x: 0 } }]);
  t.match(effect('respect_flip=true\nrespect_offset=true').at(0).front, [{ flip: true, offset }]);
  t.same(
    ['', 'cull=true', 'loop=true'].map((keys) => effect(keys).shows('effect', 200)),
    ['rain#1', undefined, 'rain#0'],
  );
  t.equal(effect('max_duration=10').shows('effect', 10), 'rain#1');
});

t.test('frame effects fire on every loop of the animation they name', async (t) => {
  const none = { preanim: [], talk: [], idle: [] };
  const fields = {
    ...slam,
    text: 'x'.repeat(10),
    frameSounds: {
      preanim: [{ frame: 2, value: 'thud' }],
      talk: [{ frame: 1, value: 'tick' }],
      idle: [{ frame: 9, value: 'no' }],
    },
    frameShakes: { ...none, preanim: [{ frame: 1, value: '1' }] },
    frameFlashes: { ...none, preanim: [{ frame: 0, value: '1' }] },
  };
  const play = new Rehearsal().say(fields);
  t.same([play.shows('flash', 0), shaking(play, 99), shaking(play, 100)], ['realization#0', false, true]);
  play.at(5000);
  t.same([play.heard('sfx'), play.nextAt], [['200 thud', '600 tick', '800 tick'], Infinity]);
  const unprefixed = new Rehearsal({ 'characters/Cy/normal': clip(2) }).say({ ...fields, character: 'Cy' });
  unprefixed.at(5000);
  t.same(unprefixed.heard('sfx'), []);
});

t.test('a shake stays within its reach, moves things apart, and spares the desk', async (t) => {
  const play = new Rehearsal().say({ screenshake: true });
  for (let time = 0; time < 300; time += 30) {
    const [scene, figure, desk] = play.layers(time).map(({ drift }) => drift);
    t.ok(Math.max(Math.abs(scene.x), Math.abs(scene.y)) <= 7 / 192 && scene.x !== figure.x && desk.x === 0);
  }
});

t.test('the switches turn off shakes, flashes and slides', async (t) => {
  const play = new Rehearsal(wide, { shake: false, flash: false, slides: false }).say({});
  play.at(1000);
  play.say({ text: '\\s\\fa', screenshake: true, realization: true, side: 'wit', slide: true });
  t.same([play.text(1000), shaking(play, 1000), play.at(1000).over], ['a', false, []]);
});

t.test('banners play beside the text, and work the badge', async (t) => {
  const banner = (name, variant = 0) => play.send({ type: 'RT', name, variant });
  const play = new Rehearsal().say({});
  banner('testimony1');
  t.same(
    [play.shows('banner', 1559), play.shows('banner', 1560), play.shows('badge', 1600)],
    ['witnesstestimony_bubble#11', undefined, 'testimony#0'],
  );
  t.ok(banner('recess').shows('badge', 1600));
  t.notOk(banner('testimony1', 1).shows('badge', 1600));
  banner('judgeruling', 1);
  t.same(
    [play.shows('banner', 4599), play.shows('banner', 4600)],
    ['guilty_bubble#0', undefined],
    'a still verdict holds',
  );
  t.same(play.heard('sfx'), ['0 wt', '1600 recess', '1600 doom']);
});

t.test('a penalty sounds and shakes only when it changes', async (t) => {
  const play = new Rehearsal({
    'themes/assize/penalty/penalty.ini': 'hp_decreased_sfx=ouch\nhp_decreased_effect=screenshake',
  });
  play.say({}).send({ type: 'HP', bar: 'defense', value: 5 }).at(1000);
  play.send({ type: 'HP', bar: 'defense', value: 4 });
  t.same([play.heard('sfx'), shaking(play, 1000)], [['1000 ouch'], true]);
});

t.test('music bypasses the queue, and can be resumed', async (t) => {
  const play = new Rehearsal();
  const music = (track, effects, channel = 0) =>
    play.send({ type: 'MC', track, effects, channel, loop: true }).cues.at(-1);
  t.match(music('a.opus', 1), {
    channel: 'music',
    loop: true,
    fadeIn: true,
    fadeOut: false,
    loopPoints: { key: 'text:sounds/music/a.opus.txt' },
  });
  play.at(700);
  t.match(music('https://example.com/b.mp3', 2 | 4 | 8), {
    at: 700,
    since: 0,
    loop: false,
    track: { url: 'https://example.com/b.mp3' },
  });
  music('rain.ogg', 0, 1);
  t.equal(music('== Trial ==', 0).track, null);
  t.same(
    play.stage.ongoing(700).map(({ channel }) => channel),
    ['ambience'],
  );
});

t.test('the flag flashes beside an empty effect field, which is how webAO sends it', async (t) => {
  const frame = 'MS#1#-#Ada#normal#Hi#def#1#0#0#0#0#0#0#1#0##-1###0#0#0#0#0#0#-#-#-#0#||#%';
  const [{ packet }] = decodeServerFrame(frame, ALL_FEATURES);
  t.equal(new Rehearsal().send(packet).shows('effect', 0), 'realization#0');
});

t.test('a mounted outro plays however it and its talking sprite are spelled', async (t) => {
  const files = { 'characters/Ada/(c)/normal': clip(4), 'characters/Cy/(c)normal': clip(3) };
  const after = (character) => {
    const play = new Rehearsal(files).say({ character });
    return play.facts.clip(play.layers(80).find(({ role }) => role === 'speaker').ref).path;
  };
  t.same(['Ada', 'Cy'].map(after), Object.keys(files));
});

t.test('a still effect that is culled is seen first', async (t) => {
  const seen = (name, ini, times) => {
    const files = { [`misc/fx/${name}`]: clip(1, 0), 'misc/fx/effects.ini': ini };
    const play = new Rehearsal(files).say({ effect: { name, folder: 'fx', sound: '' } });
    return times.map((time) => play.roles(time).includes('effect'));
  };
  t.same(seen('pop', '[0]\nname=pop\ncull=true\nmax_duration=300', [299, 300]), [true, false]);
  t.same(seen('pop', 'pop = bang', [0, 5000]), [true, true]);
  t.same(seen('realization', 'realization = ding', [59, 60]), [true, false]);
});
