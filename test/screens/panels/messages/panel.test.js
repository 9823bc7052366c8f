import t from 'tap';
import { TestClient } from '../../../support/host.js';
import { layoutFaults, panelFaults } from '../../../support/layout.js';
import { withCompany } from '../../../support/lists.js';
import { inThemedCourt } from '../../../support/theme.js';

const isPrivate = ({ name }) => name.startsWith('PM');

async function written(t, options) {
  const court = await withCompany(t, 'ooc', options);
  const { app, other, session, features } = court;
  const write = (from, text) => from.command(`/pm ${session().playerId} ${text}`);
  t.notOk(app.has('Messages', 'tab'), 'there is no tab before there is a message');
  await write(other, 'Psst');
  await app.until(() => features.panels.messages.marked);
  return { ...court, write, panel: features.panels.messages };
}

t.test('each player has a conversation, which is marked until it is read', async (t) => {
  const { app, host, other, write, panel, context } = await written(t);
  const third = await TestClient.join(host.address);
  app.click(await app.until('Read'));
  t.ok(app.has('Marlow: Psst'));
  t.notOk(panel.marked);

  app.type('Who is');
  await write(third, 'Me too');
  await app.until(() => panel.marked);
  t.notOk(app.has(/Me too$/), 'a message from another does not take over');
  app.type(' this? #1');
  app.key('enter');
  t.ok(app.has('You: Who is this? #1  Sending…'));
  t.equal((await other.next('CT', isPrivate)).text, 'Who is this? #1');
  await app.until('You: Who is this? #1');
  t.same(panelFaults(app, panel), []);
  t.same(layoutFaults(app), []);

  app.key('alt+j');
  t.ok(app.has(/: Me too$/), 'the key goes to what is unread');
  t.notOk(panel.marked);
  context.visit.ooc.say(`/pm ${third.id} By hand`);
  await app.until('You: By hand');
});

t.test('whoever is given a leaver’s id gets nothing that was meant for them', async (t) => {
  const { app, host, other, write, context, visit, session } = await written(t);
  app.key('alt+j');
  // One line fills the server's allowance, so the next waits in the queue.
  const { dialect } = session();
  visit.court.replaceSession({
    ...session(),
    dialect: { ...dialect, rates: { ooc: { count: 1, ms: 1e6 } } },
  });
  visit.ooc.say('Hello');
  app.type('The butler did it');
  app.key('enter');
  app.type('And');
  // Our host keeps ids apart, so the server's side of this is played here.
  const { id } = other;
  visit.court.receive(`PR#${id}#1#%PR#${id}#0#%PU#${id}#1#Marlow#%`);
  await app.until('You: The butler did it\nNot sent. That player has left.');
  visit.court.replaceSession({ ...session(), dialect });
  app.key('enter');
  t.equal(app.find('Private message', 'field').value, 'And', 'what was typed stays where it was');

  await write(other, 'I am new');
  await app.until(() => context.conversations.all.length === 2);
  const witness = await TestClient.join(host.address);
  visit.ooc.say('Done');
  await witness.next('CT', ({ text }) => text === 'Done');
  t.same(
    (await other.drain()).filter((it) => it.type === 'CT' && isPrivate(it)),
    [],
  );
});

t.test('a line that the server turns down says why, and comes back to the field', async (t) => {
  const { app, visit, context, session } = await written(t);
  visit.court.receive('PR#77#0#%PU#77#1#Ghost#%');
  context.conversations.open({ ...session().players.get(77), oocName: '' });
  context.reveal('messages');
  app.frame();
  app.type('Anybody?');
  app.key('enter');
  await app.until(/^You: Anybody\?\nNot sent\. \S/);
  await app.until(() => app.find('Private message', 'field').value === 'Anybody?');
});

t.test('under an AO2 theme it opens in the drawer', async (t) => {
  const { app, host, context } = await inThemedCourt(t);
  const other = await TestClient.join(host.address, 'Marlow');
  await app.until(() => context.visit.court.session.players.get(other.id)?.character === 'Marlow');
  app.key('alt+j');
  app.click('Write to…');
  app.click(app.find(/Marlow/, 'item'));
  app.type('Hello');
  app.key('enter');
  t.equal((await other.next('CT', isPrivate)).text, 'Hello');
});
