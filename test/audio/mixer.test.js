import t from 'tap';
import { OfflineOutput } from '#assize/audio/offline-output';
import { joinPcm } from '#assize/audio/pcm';
import { SoundCache } from '#assize/audio/sound-cache';
import { WHOLE_FILE } from '#assize/audio/source';
import { counting, frameIn, left, onsets, sine, sourceOf, steady, wav } from '../support/sound.js';

function offline(t) {
  const errors = [];
  const output = new OfflineOutput(0, (name, error) => errors.push([name, error.message]));
  t.teardown(() => output.close());
  return { output, mixer: output.mixer, errors, render: async (ms) => left(await output.render(ms)) };
}

const levels = (mono, ...times) => times.map((ms) => Math.round(mono[ms * 48] * 1000) / 1000);

t.test('sounds begin on the frame of their time, and are decoded once', async (t) => {
  const { mixer, render } = offline(t);
  const click = sourceOf(steady(5, 0.5));
  for (const at of [10, 90.5, 170.25]) mixer.blip(click, at);
  t.same(onsets(await render(200)), [480, 4344, 8172]);
  t.equal(click.opens, 1);
});

t.test('the sixth blip cuts off the first', async (t) => {
  const { mixer, render } = offline(t);
  const blip = sourceOf(steady(1000, 0.1));
  for (let n = 0; n < 8; n++) mixer.blip(blip, n * 20);
  t.same(levels(await render(200), 10, 70, 90, 110, 190), [0.1, 0.4, 0.5, 0.5, 0.5]);
});

t.test('a looping effect runs until stopped; one stopped before its delay is never heard', async (t) => {
  const { mixer, render } = offline(t);
  const looping = mixer.play(sourceOf(counting(10)), { at: 0, bus: 'effects', loop: true });
  looping.stop(100);
  mixer.play(sourceOf(steady(50, 0.5)), { at: 150, bus: 'effects' }).stop(100);
  const mono = await render(300);
  t.ok(mono.subarray(0, 4800).every((sample, frame) => frameIn(sample) === frame % 480));
  t.ok(mono.subarray(105 * 48).every((sample) => sample === 0));
  t.ok(looping.finished);
});

t.test('each bus has its volume, and the sum is limited softly', async (t) => {
  const { mixer, render } = offline(t);
  const half = sourceOf(steady(10, 0.5));
  mixer.setVolume('blips', 0.5);
  mixer.blip(half, 0);
  for (const at of [20, 40, 40, 60, 60, 60, 60]) mixer.play(half, { at, bus: 'effects' });
  t.same(levels(await render(100), 5, 25, 45, 65), [0.25, 0.5, 0.952, 1]);
});

t.test('music fades in evenly, and fades out in decibels', async (t) => {
  const { mixer, render } = offline(t);
  mixer
    .stream(sourceOf(steady(1000, 0.5)), { at: 0, bus: 'music', loop: WHOLE_FILE, fadeInMs: 1000 })
    .stop(2000, 4000);
  t.same(levels(await render(6100), 0, 500, 1500, 4000, 6000), [0, 0.25, 0.5, 0.045, 0]);
});

t.test('music is read only a little ahead, and let go when stopped', async (t) => {
  const { mixer, render } = offline(t);
  const bytes = counting(60_000);
  const track = sourceOf(bytes);
  const playing = mixer.stream(track, { at: 0, bus: 'music', offsetMs: 2000 });
  t.equal(frameIn((await render(1000))[0]), 96_000);
  await mixer.fill(10_000 * 48);
  t.ok(track.read < bytes.length / 4, `read ${track.read} of ${bytes.length}`);
  playing.stop(1000);
  await render(1100);
  while (track.reading > 0) await new Promise(setImmediate);
  t.ok(playing.finished);
});

t.test('an effect too long for the cache is streamed', async (t) => {
  const { mixer, render } = offline(t);
  mixer.play(sourceOf(counting(14_000)), { at: 0, bus: 'effects' });
  t.ok((await render(14_000)).every((sample, frame) => frameIn(sample) === frame));
});

t.test('a missing sound is silent, and a broken one is reported', async (t) => {
  const { mixer, render, errors } = offline(t);
  const broken = sourceOf(Buffer.from('nonsense'));
  const voices = [
    mixer.play(Promise.resolve(undefined), { at: 0, bus: 'effects' }),
    mixer.stream({ name: 'gone', open: async () => undefined }, { at: 0, bus: 'music' }),
    mixer.play(broken, { at: 0, bus: 'effects' }),
  ];
  t.same(onsets(await render(100)), []);
  t.match(errors, { length: 1, 0: [broken.name, /Not an Opus/] });
  t.ok(voices.every((voice) => voice.finished));
});

t.test('the mix is the same however it is cut into renders', async (t) => {
  async function mix(stepMs) {
    const { mixer, output } = offline(t);
    const tone = (hertz, rate) => sourceOf(wav(rate / 2, sine(hertz, rate), rate));
    mixer.stream(tone(220, 44_100), { at: 30, bus: 'music', loop: WHOLE_FILE, fadeInMs: 300 }).stop(900, 800);
    const blip = tone(900, 22_050);
    for (let at = 0; at < 1500; at += 80) mixer.blip(blip, at);
    const parts = [];
    for (let ms = stepMs; ms <= 2000; ms += stepMs) parts.push(await output.render(ms));
    return Buffer.from(joinPcm(parts).buffer);
  }
  t.ok((await mix(2000)).equals(await mix(12.5)));
});

t.test('the cache keeps within its budget', async (t) => {
  const cache = new SoundCache(2 * 4800 * 8);
  const sounds = [1, 2, 3].map(() => sourceOf(steady(100, 0.5)));
  for (const index of [0, 1, 0, 2, 0, 1]) await cache.load(sounds[index]);
  t.same(
    sounds.map(({ opens }) => opens),
    [1, 2, 1],
  );
});
