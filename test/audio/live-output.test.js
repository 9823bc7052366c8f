import { mock } from 'node:test';
import t from 'tap';
import { LiveOutput } from '#assize/audio/live-output';
import { joinPcm } from '#assize/audio/pcm';
import { WHOLE_FILE } from '#assize/audio/source';
import { counting, frameIn, left, onsets, sourceOf, steady } from '../support/sound.js';

const PERIOD = 1024;
const turn = () => new Promise(setImmediate);

/** A device that takes a period from its queue whenever `pull` is called, and records it. */
function fakeDevice(name) {
  let queue = new Float32Array(0);
  const heard = [];
  return {
    name,
    connected: true,
    playing: false,
    closed: false,
    writes: 0,
    get queuedFrames() {
      return queue.length / 2;
    },
    enqueue(samples) {
      this.writes++;
      queue = joinPcm([queue, samples]);
    },
    replaceQueue(samples) {
      this.writes++;
      queue = samples.slice();
    },
    setPlaying(playing) {
      this.playing = playing;
    },
    close() {
      this.closed = true;
    },
    pull() {
      if (!this.playing || this.closed || !this.connected) return;
      const period = new Float32Array(PERIOD * 2);
      period.set(queue.subarray(0, period.length));
      heard.push(period);
      queue = queue.subarray(period.length);
    },
    heard: () => left(joinPcm(heard)),
  };
}

function rig(t, names = ['Speakers'], deviceSpeed = 1) {
  mock.timers.enable({ apis: ['setTimeout'] });
  const opened = [];
  const devices = {
    names: () => names,
    open: (name) => (names.length > 0 ? opened[opened.push(fakeDevice(name)) - 1] : undefined),
  };
  let now = 0;
  let clockReads = 0;
  const output = new LiveOutput(devices, t.fail.bind(t), () => (clockReads++, now));
  t.teardown(() => {
    output.close();
    mock.timers.reset();
  });

  /** The device goes on while the main thread does nothing. */
  function block(ms) {
    const periods = (time) => Math.floor((time * 48 * deviceSpeed) / PERIOD);
    for (let n = periods(now); n < periods(now + ms); n++) opened.at(-1)?.pull();
    now += ms;
    mock.timers.tick(ms);
  }
  /** Time passes in steps, and the decoder is never behind. */
  async function pass(ms, step = 10) {
    for (let passed = 0; passed < ms; passed += step) {
      await output.mixer.fill((now + 3000) * 48);
      await turn();
      block(step);
    }
  }
  return {
    output,
    mixer: output.mixer,
    opened,
    names,
    block,
    pass,
    now: () => now,
    clockReads: () => clockReads,
  };
}

const gaps = (frames) => frames.slice(1).map((frame, index) => frame - frames[index]);
const breaks = (mono) =>
  [...mono.keys()].filter((at) => mono[at - 1] && frameIn(mono[at]) !== frameIn(mono[at - 1]) + 1);

t.test('blips keep their rhythm when the main thread runs only every 50 ms', async (t) => {
  const { mixer, opened, pass, now } = rig(t);
  const click = sourceOf(steady(5, 0.5));
  for (let due = 0; due < 2000; await pass(50, 50)) {
    for (; due <= now() + 40; due += 80) mixer.blip(click, due);
  }
  await pass(300);
  t.same(gaps(onsets(opened[0].heard())), Array(24).fill(80 * 48));
});

for (const speed of [0.995, 1.005]) {
  t.test(`a device running at ${speed} of our clock neither loses blips nor falls out of step`, async (t) => {
    const { mixer, opened, pass, now } = rig(t, ['Speakers'], speed);
    const click = sourceOf(steady(5, 0.5));
    for (let due = 0; due < 30_000; await pass(20, 20)) {
      for (; due <= now() + 40; due += 80) mixer.blip(click, due);
    }
    await pass(300);
    const heard = onsets(opened[0].heard());
    t.equal(heard.length, 375);
    t.ok(
      gaps(heard).every((gap) => Math.abs(gap - 80 * 48) < 8 * 48),
      'no gap is 8 ms out',
    );
    t.ok(Math.abs(heard.at(-1) / speed / 48 - 29_920) < 100, 'the last blip is heard on time');
  });
}

t.test('music alone wakes it rarely, yet an effect is heard at once and leaves no seam', async (t) => {
  const { mixer, opened, pass, now } = rig(t);
  mixer.stream(sourceOf(counting(30_000)), { at: 0, bus: 'music' });
  await pass(5000, 50);
  const [device] = opened;
  const before = device.writes;
  await pass(10_000, 50);
  t.ok(device.writes - before <= 12, `${device.writes - before} writes in 10 s`);

  mixer.play(sourceOf(steady(10, 0.25)), { at: now(), bus: 'effects' });
  await pass(200);
  const [musicStart] = onsets(device.heard());
  t.same(breaks(device.heard()), [musicStart + 15_000 * 48, musicStart + 15_010 * 48]);
});

t.test('silence costs nothing: the device is paused, then closed, and no timer is left', async (t) => {
  const { mixer, opened, pass, clockReads } = rig(t);
  mixer.setVolume('music', 0.5);
  await pass(100);
  t.equal(opened.length, 0);
  mixer.play(sourceOf(steady(100, 0.5)), { at: 100, bus: 'effects' });
  await pass(3000, 100);
  t.match(opened, [{ playing: false, closed: false }]);
  const reads = clockReads();
  await pass(60_000, 1000);
  t.same([opened[0].closed, clockReads()], [true, reads]);
});

t.test('a sound that loads too late is dropped, unless it can wait', async (t) => {
  const { mixer, opened, block, pass } = rig(t);
  mixer.play(sourceOf(steady(10, 0.5)), { at: 0, bus: 'effects', patienceMs: 500 });
  mixer.play(sourceOf(steady(10, 0.25)), { at: 0, bus: 'effects', patienceMs: 2000 });
  block(1000);
  await pass(200);
  t.same([...new Set(opened[0].heard())], [0, 0.25]);
});

t.test('a slow track starts from its beginning, but a resumed one keeps its place', async (t) => {
  for (const [offsetMs, firstMs] of [
    [0, 0],
    [2000, 2955],
  ]) {
    await t.test(`offset ${offsetMs}`, async (t) => {
      const { mixer, opened, block, pass } = rig(t);
      mixer.stream(sourceOf(counting(6000)), { at: 0, bus: 'music', offsetMs });
      block(1000);
      await pass(300);
      const first = frameIn(opened[0].heard().find((sample) => sample !== 0));
      t.ok(Math.abs(first - firstMs * 48) <= PERIOD, `began at frame ${first}`);
    });
  }
});

t.test('the default stands in for an unplugged device until it returns', async (t) => {
  const { output, mixer, opened, names, pass } = rig(t, ['Speakers', 'Headset']);
  output.chooseDevice('Headset');
  mixer.stream(sourceOf(steady(1000, 0.5)), { at: 0, bus: 'music', loop: WHOLE_FILE });
  await pass(500, 50);
  names.pop();
  opened[0].connected = false;
  await pass(1500, 50);
  names.push('Headset');
  await pass(4000, 50);
  t.same(
    opened.map((device) => [device.name, device.closed, device.heard().at(-1)]),
    [
      ['Headset', true, 0.5],
      [undefined, true, 0.5],
      ['Headset', false, 0.5],
    ],
  );
});

t.test('with no device, music runs its course and joins one that appears', async (t) => {
  const { mixer, opened, names, pass } = rig(t, []);
  mixer.stream(sourceOf(counting(10_000)), { at: 0, bus: 'music' });
  await pass(3000, 50);
  names.push('Speakers');
  await pass(2000, 50);
  const joinedMs = frameIn(opened[0].heard()[0]) / 48;
  t.ok(joinedMs > 2900 && joinedMs < 5000, `joined at ${joinedMs} ms`);
});
