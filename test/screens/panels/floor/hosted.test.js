import t from 'tap';
import { inCourt } from '../../../support/courtroom.js';

t.test('on a real host, a walk sets the side and a door changes area', async (t) => {
  const { app, context } = await inCourt(t);
  const walkTo = async (place) => {
    await app.until(() => app.all('Walk to…').some((button) => !button.disabled));
    app.click('Walk to…');
    app.click(place);
  };
  await app.until(() => (context.reveal('floor'), app.has('Walk to…')));
  const sides = [];
  context.visit.court.events.on('side', ({ side }) => sides.push(side));
  await walkTo('Witness');
  await app.until(() => sides.includes('wit'));
  await walkTo('Door to Lobby');
  t.ok(await app.until('Barkeep'));
});
