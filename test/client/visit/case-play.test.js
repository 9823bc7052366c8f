import t from 'tap';
import { CasePlay, RENEWAL_MS } from '#assize/client/visit/floor/case-play';
import { FakeClock } from '../../support/fake-clock.js';

function searching() {
  const clock = new FakeClock();
  const play = new CasePlay(
    clock,
    () => {},
    () => {},
  );
  const enter = (place) =>
    play.take({ type: 'investigation', state: { place, description: '', msLeft: null } }, 0);
  enter('Kitchen');
  return { clock, play, enter };
}

t.test('an investigation outlasts a change of place, but not a move to another area', async (t) => {
  const { clock, play, enter } = searching();
  play.take({ type: 'snapshot' }, 0);
  t.ok(play.investigation);
  enter('Yard');
  clock.advance(2 * RENEWAL_MS);
  t.equal(play.investigation.place, 'Yard');
  play.take({ type: 'snapshot' }, 0);
  clock.advance(RENEWAL_MS);
  t.equal(play.investigation, undefined);
});

t.test('late topics do not reopen a talk that was left', async (t) => {
  const { play } = searching();
  const topics = { type: 'topics', witness: 'Cook', topics: [] };
  play.ask({ type: 'talk', witness: 'Cook' });
  play.take(topics, 0);
  t.equal(play.card, topics);
  play.dismiss();
  play.take(topics, 0);
  t.equal(play.card, undefined);
});

t.test('the last close-up stays until the trial needs the player', async (t) => {
  const { play } = searching();
  play.take({ type: 'result', name: 'Sack', text: '', closeUp: 'salt.png', clue: 'Salt' }, 0);
  for (const message of [{ type: 'investigation', state: null }, { type: 'snapshot' }]) play.take(message, 0);
  t.match(play.card, { clue: 'Salt' });
  play.take({ type: 'choices', choices: ['next'] }, 0);
  t.equal(play.card, undefined);
});
