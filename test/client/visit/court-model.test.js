import t from 'tap';
import { replaySession } from '#assize/court/session/state';
import { CourtModel } from '#assize/client/visit/court-model';
import { FakeClock } from '../../support/fake-clock.js';
import { emptyLibrary, icFrame } from '../../support/visit.js';

function replayedCourt() {
  const clock = new FakeClock();
  const court = new CourtModel({
    library: emptyLibrary(),
    clock,
    session: replaySession(),
    wallTime: () => 0,
  });
  court.receive('SC#Ada#Bo#%');
  return { court, clock, faint: () => court.logs.ic.map(({ queued }) => queued) };
}

t.test('with no socket and nothing drawn, the stage plays on, and then runs no timer', async (t) => {
  const { court, clock, faint } = replayedCourt();
  const cues = [];
  court.events.on('cues', (next) => cues.push(...next));
  court.receive(icFrame('First line') + icFrame('Second line'));
  t.strictSame(faint(), [false, true]);
  clock.advance(10_000);
  t.strictSame(faint(), [false, false]);
  t.ok(cues.filter(({ kind }) => kind === 'blip').length >= 8);
  t.equal(clock.timerCount, 0);
  t.equal(court.playback.scene().changesAt > clock.now(), true);
});

t.test('catching up, or changing area, leaves no line faint', async (t) => {
  for (const act of [(court) => court.playback.catchUp(), (court) => court.receive('FA#A#B#%PU#-1#3#1#%')]) {
    const { court, faint } = replayedCourt();
    court.receive(icFrame('One') + icFrame('Two') + icFrame('Three'));
    act(court);
    t.strictSame(faint().slice(0, 3), [false, false, false]);
  }
});

t.test('a malformed packet is reported and skipped', async (t) => {
  const { court } = replayedCourt();
  const skipped = [];
  court.events.on('skipped', ({ raw }) => skipped.push(raw));
  court.receive(`MS#1#%${icFrame('Still here')}`);
  t.strictSame([skipped, court.logs.ic.length], [['MS#1#%'], 1]);
});
