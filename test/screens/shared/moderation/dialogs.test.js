import t from 'tap';
import { SavedLogin } from '#assize/client/visit/commands/saved-login';
import { moderationActions } from '#assize/screens/shared/moderation/actions';
import { TestClient } from '../../../support/host.js';
import { withCompany } from '../../../support/lists.js';

const inCourt = (t) =>
  withCompany(t, 'players', { hostOptions: { settings: { moderator_password: 'hush' } } });

async function asModerator(t) {
  const court = await inCourt(t);
  court.visit.ooc.login('hush');
  await court.app.until('You are logged in as a moderator.');
  court.app.click(court.app.find(/Marlow/, 'item'));
  return court;
}

t.test('a report reaches the moderators with its reason and subject', async (t) => {
  const { app, other } = await inCourt(t);
  await other.command('/login hush');
  app.click(app.find(/Marlow/, 'item'));
  t.notOk(app.has('Kick…'));
  app.click('Report…');
  t.ok(app.find('Call').disabled, 'a reason is needed');
  app.type('Ate the evidence');
  app.key('enter');
  t.match((await other.next('ZZ')).text, /Marlow: Ate the evidence/);
});

t.test('a password is hidden, and remembered only once it works', async (t) => {
  const { app, visit, choose } = await inCourt(t);
  const saved = new SavedLogin(app.services.profile, visit.address);
  const logIn = async (password, notice) => {
    choose(moderationActions.login);
    app.type(password);
    t.match(app.find('Password').value, /^•+$/);
    app.click('Remember it on this computer');
    app.key('enter');
    await app.until(notice);
  };
  await logIn('loud', 'The server refused the login.');
  t.equal(saved.password, undefined);
  await logIn('hush', 'You are logged in as a moderator.');
  t.equal(saved.password, 'hush');
});

t.test('a kick carries its reason', async (t) => {
  const { app, other } = await asModerator(t);
  app.click('Kick…');
  app.type('Contempt');
  app.click('Kick');
  await other.closed;
  t.match(other.received.at(-1).raw, /^KK#.*Contempt/);
});

t.test('a ban carries its length', async (t) => {
  const { app, other, visit } = await asModerator(t);
  const sent = t.capture(visit.actions, 'moderate', () => true);
  app.click('Ban…');
  app.type('Perjury');
  app.click('Length');
  app.click('1 day');
  app.click('Ban');
  t.same(sent.args(), [[other.id, 1440, 'Perjury']]);
});

t.test('whoever takes the id of a player who left is not kicked in their place', async (t) => {
  const { app, other, host } = await asModerator(t);
  app.click('Kick…');
  app.type('Contempt');
  await other.close();
  await TestClient.join(host.address, 'Marlow');
  await app.until('That player has left.');
  t.ok(app.find('Kick').disabled);
});

t.test('the tools make a CM, run a timer, and show the replies', async (t) => {
  const { app, other } = await inCourt(t);
  app.key('f6', 'enter');
  await app.until(/is now a CM/);
  app.click(app.find('Timers', 'tab'));
  app.fill('Minutes, or m:ss', 'soon');
  t.ok(app.find('Send').disabled);
  app.fill('Minutes, or m:ss', '1:30');
  t.ok(app.has('/timer 1 00:01:30'));
  await other.drain();
  app.key('enter');
  await other.next('TI');
  app.click(app.find('Players', 'tab'));
  app.click('Player');
  app.click(/Marlow/);
  app.click('Send');
  await other.next('CT', ({ text }) => text.includes('invited you'));
  t.ok(app.has('Testimony', 'tab'), 'our host has a recorder');
});
