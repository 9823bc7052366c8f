import t from 'tap';
import { FrameLoop } from '#assize/app/frame-loop';
import { FakeClock } from '../support/fake-clock.js';

function start(overrides = {}) {
  const clock = new FakeClock();
  const counts = { polls: 0, pumps: 0, frames: 0 };
  const host = {
    presence: () => 'focused',
    caps: () => ({ active: 100, idle: 50, background: 10 }),
    nextFrame: () => Infinity,
    busy: () => false,
    ...overrides,
    poll: () => counts.polls++,
    pump: () => (counts.pumps++, host.busy()),
    draw: (now, timed) => (counts.frames++, host.nextFrame(now, timed)),
  };
  const loop = new FrameLoop(clock, host);
  loop.start();
  clock.advance(5000);
  /** What happens in the next `ms`, with `each` called every millisecond. */
  const during = (ms, each = () => {}) => {
    Object.assign(counts, { polls: 0, pumps: 0, frames: 0 });
    for (let passed = 0; passed < ms; passed++) {
      each();
      clock.advance(1);
    }
    return { ...counts };
  };
  return { loop, host, during };
}

t.test('a still screen draws nothing, and polls every 45 ms', async (t) => {
  t.same(start().during(9000), { polls: 200, pumps: 0, frames: 0 });
});

t.test('a quiet window that can sleep on its events is polled only when they come', async (t) => {
  const waits = [];
  let ended = 0;
  const { loop, during } = start({ waitForEvents: (_, done) => (waits.push(done), () => ended++) });
  t.same([during(10_000).polls, waits.length], [0, 1]);
  t.same([during(100, () => waits.length === 1 && waits[0]()).polls, waits.length], [1, 2]);
  loop.wake();
  t.equal(during(100).polls, 2, 'a frame is followed by a poll, since drawing may read events');
  loop.noteInput();
  t.ok(during(100).polls >= 25, 'input brings quick polling back');
  loop.stop();
  t.equal(ended, 1, 'quitting does not wait for the sleeper');
});

t.test('a delivery draws one frame at once', async (t) => {
  const { loop, during } = start();
  loop.wake();
  t.equal(during(1).frames, 1);
  t.equal(during(1000).frames, 0);
});

t.test('a delivery for an animation alone leaves the layout standing', async (t) => {
  const frames = [];
  const { loop, during } = start({ nextFrame: (_now, timed) => (frames.push(timed), Infinity) });
  frames.length = 0;
  for (const asks of [['repaint'], ['wake', 'repaint'], ['repaint']]) {
    for (const ask of asks) loop[ask]();
    during(100);
  }
  t.same(frames, [true, false, true]);
});

t.test('an animation is drawn at its own times, within the cap', async (t) => {
  t.equal(start({ nextFrame: (now) => now + 100 }).during(1000).frames, 10);
  t.equal(start({ nextFrame: (now) => now }).during(1000).frames, 50);
  t.equal(start({ nextFrame: (now) => now, presence: () => 'background' }).during(1000).frames, 10);
});

t.test('a frame that outlasts the cap is followed by a rest', async (t) => {
  let time = 0;
  const timers = [];
  const clock = { now: () => time, after: (ms, action) => (timers.push({ ms, action }), () => {}) };
  new FrameLoop(clock, {
    poll() {},
    pump: () => false,
    presence: () => 'focused',
    caps: () => ({ active: 60, idle: 60, background: 60 }),
    draw: () => (time += 40),
  }).start();
  timers.pop().action();
  timers.pop().action();
  t.equal(time, 40, 'the pass that polls draws nothing');
  time += 10;
  timers.pop().action();
  t.equal(time, 90);
});

t.test('a flood of input cannot exceed the active cap', async (t) => {
  const { loop, during } = start();
  during(100, () => loop.noteInput());
  t.equal(during(1000, () => loop.noteInput()).frames, 100);
});

t.test('minimised, uploads go on, nothing is drawn, and no burst follows', async (t) => {
  const { loop, host, during } = start({ presence: () => 'hidden', busy: () => true });
  loop.wake();
  during(8);
  t.match(during(1000, loop.wake), { frames: 0, pumps: 125 });
  Object.assign(host, { presence: () => 'focused', busy: () => false });
  t.ok(during(1000).frames <= 2);
});

t.test('a frame is called timed only if nothing woke the loop before it', async (t) => {
  const timed = [];
  const { loop, host, during } = start();
  host.nextFrame = (now, alone) => (timed.push(alone), now + 100);
  for (const disturb of [loop.wake, () => loop.noteInput()]) {
    disturb();
    during(250);
  }
  t.same(timed, [false, true, true, false, true, true]);
});
