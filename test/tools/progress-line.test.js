import t from 'tap';
import { ProgressLine } from '#assize/cli/progress-line';
import { FakeClock } from '../support/fake-clock.js';

function shown(isTTY) {
  const [clock, written] = [new FakeClock(), []];
  const line = new ProgressLine('Reading', { isTTY, write: (text) => written.push(text) }, clock);
  return { clock, written, line };
}

t.test('a log hears within a second, even while no step ends, and then seldom', async (t) => {
  const { clock, written, line } = shown(false);
  clock.advance(900);
  t.same(written, [], 'quick work says nothing');
  clock.advance(100);
  t.same(written, ['Reading\n']);
  line.text = 'Decoded 9';
  clock.advance(6000);
  line.close();
  clock.advance(60_000);
  t.same(written, ['Reading\n', 'Decoded 9\n']);
});

t.test('a terminal has one line, which is cleared at the end', async (t) => {
  const { clock, written, line } = shown(true);
  clock.advance(1000);
  line.text = 'Decoded 9';
  clock.advance(100);
  line.close();
  t.same(written, ['\r\x1b[KReading', '\r\x1b[KDecoded 9', '\r\x1b[K']);
});
