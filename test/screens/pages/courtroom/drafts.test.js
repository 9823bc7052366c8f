import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import t from 'tap';
import { schema } from '#assize/client/settings/schema';
import { parseAddress } from '#assize/net/server-address';
import { joinServer } from '#assize/screens/pages/courtroom/join-server';
import { ServerDesk } from '#assize/screens/pages/lobby/server-desk';
import { deliver, mockServer, toastTexts } from '../../../reliability/support.js';
import { startApp } from '../../../support/app.js';
import { inCourt } from '../../../support/courtroom.js';
import { scratch } from '../../../support/files.js';
import { quietHost } from '../../../support/host.js';

const stored = async (app) => {
  await app.services.profile.flush();
  return readFile(join(app.profile, 'drafts.json'), 'utf8').catch(() => '');
};

async function anotherTab(app, address, character) {
  const tab = await joinServer(app.services, {
    address: parseAddress(address),
    name: '',
    reach: 'any',
    character,
  });
  await app.until(() => tab.context.visit.court.session.charId !== null);
  return tab;
}

function typeOoc(app, text) {
  app.key('ctrl+o');
  app.fill('OOC message', text);
}

t.test('the inputs and an evidence editor are back after quitting, and gone once used', async (t) => {
  const options = { profile: await scratch(t), address: (await quietHost(t)).address };
  const first = await inCourt(t, options);
  first.app.fill('Message', 'Half a thought');
  typeOoc(first.app, 'brb');
  first.features.panels.evidence.desk.add();
  first.app.fill('Name', 'Knife');
  first.app.fill('Description', 'Still wet');
  await first.app.close();

  const { app, context } = await inCourt(t, { ...options, character: 'Marlow' });
  await app.until('Description');
  app.click('Save');
  await app.until(() => !app.has('Description', 'field'));
  t.has(context.visit.court.session.evidence.at(-1), { name: 'Knife', description: 'Still wet' });
  app.key('ctrl+o', 'enter', 'ctrl+i', 'enter');
  const { logs } = context.visit.court;
  await app.until(() => logs.ooc.some(({ text }) => text === 'brb'));
  await app.until(() => logs.ic.some(({ text }) => text === 'Half a thought'));
  t.same(JSON.parse(await stored(app)).entries, {});
  await app.close();
});

t.test('evidence for another area waits until the player is there', async (t) => {
  const options = { profile: await scratch(t), address: (await quietHost(t)).address };
  const moveTo = async ({ app, context: { visit } }, index) => {
    visit.seat.move(visit.court.session.areas[index].name);
    await app.until(() => visit.court.session.area === index);
  };
  const first = await inCourt(t, options);
  await moveTo(first, 1);
  first.features.panels.evidence.desk.add();
  first.app.fill('Name', 'Knife');
  await first.app.close();
  const second = await inCourt(t, { ...options, character: 'Marlow' });
  await second.app.until('Open it here');
  t.notOk(second.app.has('Description', 'field'));
  await moveTo(second, 1);
  t.ok(await second.app.until('Description'));
  await second.app.close();
});

t.test('two tabs on one server each get a draft back, and neither takes an open one', async (t) => {
  const { app, host, tab } = await inCourt(t);
  app.fill('Message', 'One');
  const other = await anotherTab(app, host.address, 'Marlow');
  t.equal(other.context.visit.speech.draft.text, '');
  app.fill('Message', 'Two');
  app.key('ctrl+w');
  app.services.tabs.close(tab);
  const back = [await anotherTab(app, host.address, 'Vesper'), await anotherTab(app, host.address, 'Marlow')];
  t.same(back.map(({ context }) => context.visit.speech.draft.text).sort(), ['One', 'Two']);
});

t.test('lines that were never answered come back, and no password does', async (t) => {
  const server = await mockServer(t);
  delete server.replies.MS;
  delete server.replies.CT;
  const { app } = await inCourt(t, { address: server.address, character: 'C0' });
  delete server.replies.CH;
  for (const line of ['First', 'Second']) {
    app.fill('Message', line);
    app.key('enter');
  }
  app.fill('Message', '/login hunter2');
  for (const line of ['/login hunter2', 'Anyone?']) {
    typeOoc(app, line);
    t.notMatch(await stored(app), /hunter2/);
    app.key('enter');
  }
  server.send('CT#Server#Entering login prompt#1#%');
  typeOoc(app, '');
  await app.until(() => app.services.tabs.active.context.visit.ooc.isSecret(''));
  app.type('hunter2');
  t.notMatch(await stored(app), /hunter2/);
  server.hangUp();
  app.key('ctrl+w');

  server.replies.CH = () => 'CHECK#%';
  const { speech } = (await anotherTab(app, server.address, 'C0')).context.visit;
  t.same([speech.draft.text, speech.history.step('older', '')].sort(), ['First', 'Second']);
  t.match(toastTexts(app).join(), /More unsent lines were kept/);
  typeOoc(app, 'Hello?');
  app.key('enter', 'ctrl+w');
  t.equal((await anotherTab(app, server.address, 'C0')).context.visit.ooc.history.restored, 'Hello?');
});

t.test('a form keeps its text through Escape, and Cancel discards it', async (t) => {
  const { app } = await inCourt(t);
  app.key('ctrl+r');
  app.click('New macro');
  app.fill('Name', 'Opening');
  app.fill('Lines', '/roll\n/login hunter2');
  app.key('escape');
  t.notMatch(await stored(app), /hunter2/);
  app.click('New macro');
  t.same([app.find('Name', 'field').value, app.find('Lines', 'field').value], ['Opening', '/roll']);
  app.click('Cancel');
  t.notMatch(await stored(app), /Opening/);
});

t.test('leaving and quitting ask only when something would be lost', async (t) => {
  const { app, context, tab } = await inCourt(t);
  const { ooc, court } = context.visit;
  app.fill('Message', 'Kept anyway');
  app.key('ctrl+q');
  t.equal(app.record.quits, 1);
  ooc.say('/cm');
  await app.until(() => court.session.areas[court.session.area].manager.includes('Vesper'));
  for (const leave of [() => app.key('ctrl+q'), () => app.key('ctrl+w'), () => app.click('Close tab')]) {
    leave();
    t.ok(app.has(/give up your CM seat/));
    app.click('Cancel');
  }
  t.same([app.record.quits, app.services.tabs.active === tab], [1, true]);
  ooc.run(['a', 'b', 'c']);
  app.key('ctrl+w');
  t.ok(app.has(/still waiting to be sent/));
  app.click('Leave');
  t.notOk(app.services.tabs.all.includes(tab));
});

t.test('leaving asks when the disk has refused a draft', async (t) => {
  const profile = await scratch(t, { 'drafts.json/blocked': '' });
  const { app } = await inCourt(t, { profile });
  app.fill('Message', 'Nowhere to go');
  await app.services.profile.flush();
  app.key('ctrl+w');
  t.ok(app.has(/could not be saved/));
  await app.close();
});

t.test('a dropped CM asks for the seat again, once the server has let it go', async (t) => {
  const server = await mockServer(t);
  const said = [];
  server.replies.CT = ({ text }) => (said.push(text), 'CT#Server#Done#1#%');
  const { app, context } = await inCourt(t, { address: server.address, character: 'C0' });
  await deliver({ app, context }, server, 'ARUP#2#[7] C0#FREE#%');
  server.replies.HI = () => 'ID#8#mock#1#%PN#1#9#%';
  server.replies.RD = () => 'DONE#%ARUP#2#[7] C0#FREE#%';
  server.hangUp();
  const { court, link, ooc } = context.visit;
  await app.until(() => server.connections === 2 && link.online && court.session.charId === 0);
  await new Promise((resolve) => link.afterAnswers(resolve));
  t.same([said, ooc.queued], [[], 0]);
  await deliver({ app, context }, server, 'ARUP#2#FREE#FREE#%', 'ARUP#2#FREE#FREE#%');
  await app.until(() => said.length > 0 && ooc.queued === 0);
  t.same(said, ['/cm']);
});

t.test("the phone book's form is back after quitting", async (t) => {
  const profile = await scratch(t);
  const open = async () => {
    const app = await startApp(t, { profile });
    const desk = new ServerDesk(app.services, 'http://127.0.0.1:9');
    await app.services.profile.flush();
    desk.edit();
    return app;
  };
  const first = await open();
  first.fill('Description', 'Fridays at eight');
  await first.close();

  const second = await open();
  t.equal(second.find('Description', 'field').value, 'Fridays at eight');
  await second.close();
});

t.test('every prompt keeps its text through Escape and quitting', async (t) => {
  const options = { profile: await scratch(t), address: (await quietHost(t)).address };
  const command = (name) => (app) => {
    app.key('ctrl+k');
    app.type(name);
    app.key('enter');
  };
  const clicks = async (app, ...labels) => {
    for (const label of labels) app.click(await app.until(label));
  };
  const adopt = async (app) => {
    app.key('alt+w');
    // It is disabled until the player's figure has entered.
    await app.until(() => app.all('Walk to…').some(({ disabled }) => !disabled));
    await clicks(app, 'Actions', 'Adopt a pet…');
  };
  const prompts = [
    ['Link to a track', command('Play a link')],
    ['Reason', command('Call a moderator')],
    ['Title', command('New case')],
    ['Name', adopt],
    ['Message', (app) => (app.key('f6'), clicks(app, 'Moderator', 'Announce to the server'))],
  ];
  const valueIn = async (app, label, open) => {
    await open(app);
    return (await app.until(() => app.all(label, 'field').find(({ modal }) => modal > 0))).value;
  };

  const first = await inCourt(t, options);
  await first.app.until(() => first.features.panels.floor.available);
  for (const [label, open] of prompts) {
    await valueIn(first.app, label, open);
    first.app.fill(label, `My ${label}`);
    if (label !== 'Message') first.app.key('escape');
  }
  await first.app.close();

  const { app, features } = await inCourt(t, { ...options, character: 'Marlow' });
  await app.until(() => features.panels.floor.available);
  for (const [label, open] of prompts) {
    t.equal(await valueIn(app, label, open), `My ${label}`);
    app.click(label === 'Message' ? app.find('Send', 'button') : 'Cancel');
  }
  app.key('escape');
  t.same(JSON.parse(await stored(app)).entries, {}, 'what is sent or cancelled is gone');
  await app.close();
});

t.test('a setting that is still being typed is saved when the window closes', async (t) => {
  const app = await startApp(t);
  app.key('ctrl+,');
  app.fill((await app.until(schema.player.callwords.label)).label, 'Vesper\ncounsel');
  await app.close();
  t.same(app.services.settings.get(schema.player.callwords), ['Vesper', 'counsel']);
});
