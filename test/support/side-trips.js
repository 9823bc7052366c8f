// The states that the tour passes by: full lists, open items, rare dialogs.
import { createServer } from 'node:http';
import { join } from 'node:path';
import { schema } from '#assize/client/settings/schema';
import { t as say } from '#assize/common/i18n';
import { openReplay } from '#assize/screens/pages/replay/open-replay';
import { startApp } from './app.js';
import { listen } from './asset-server.js';
import { demoText, said } from './demo.js';
import { scratch } from './files.js';
import { press, tabTo } from './tour.js';
import { withCompany } from './lists.js';

function command(app, english) {
  app.key('ctrl+k');
  app.type(say(english));
  app.key('enter');
}

/** Clicks each English label in turn, visits the dialog or menu that this opens, and closes it. */
async function through(app, visit, ...labels) {
  for (const label of labels) app.click(await app.until(say(label)));
  visit(app, labels.join(' > '));
  app.key('escape');
}

async function busyLobby(t, visit, language) {
  const servers = [
    { ip: '127.0.0.1', ws_port: 9, name: 'Moot Court', players: 12, description: 'Trials daily.' },
    { ip: '127.0.0.1', port: 9, name: 'Antique', players: 3, description: '' },
  ];
  const list = createServer((_, response) => response.end(JSON.stringify(servers)));
  const app = await startApp(t, { master: `http://127.0.0.1:${await listen(t, list)}` });
  app.services.settings.set(schema.look.language, language);
  await app.until('Moot Court');
  app.click(say('Save to phone book'));
  visit(app, 'server list');
  await through(app, visit, 'Sort');
  await through(app, visit, 'Edit server');

  const install = await scratch(t, {
    'base/config.ini': 'default_username=Wren',
    'base/callwords.ini': 'wren',
  });
  command(app, 'Import from AO2-Client');
  await app.until(say('Choose your AO2-Client folder'));
  app.fill(say('Path'), install);
  app.click(say('Choose'));
  await app.until(say('Import'));
  visit(app, 'import');
  app.key('escape');

  app.key('ctrl+,');
  await app.until(say('Pages'));
  app.type(say('Find a command'));
  app.click(app.ui.widgets.find(({ id }) => id.endsWith('/key')));
  visit(app, 'key capture');
  app.key('escape', 'escape', 'escape');

  app.click(say('Join'));
  await app.until(say('Try again'));
  for (let count = 0; count < 7; count++) app.show(() => {});
  app.services.tabs.activate(app.services.tabs.all[1]);
  visit(app, 'failed connection, among many tabs');
}

async function busyCourt(t, visit, language, visitPanel) {
  const { app, context, features, other } = await withCompany(t, 'players');
  const { court } = context.visit;
  app.services.settings.set(schema.look.language, language);
  const panels = (place, ...ids) => {
    for (const panel of features.available.filter(({ id }) => ids.length === 0 || ids.includes(id)))
      visitPanel(app, `${panel.id} panel, ${place}`, panel);
  };
  if (!features.panels.stage.judge.shown) command(app, 'Judge controls');
  await app.until(say('Guilty'));
  panels('quiet');
  for (const item of ['Private message…', 'Report…']) {
    app.click(app.find(/Marlow/, 'item'));
    await through(app, visit, item);
    context.reveal('players');
  }
  app.click(app.find(/Marlow/, 'item'));
  app.click(say('Pair with'));
  features.panels.speak.speaker.open('pair');
  await through(app, visit, 'Behind');
  context.reveal('music');
  await through(app, visit, 'Volume');
  await through(app, visit, 'Music options');
  context.reveal('floor');
  await app.until(() => app.all(say('Walk to…')).some((it) => !it.disabled));
  await through(app, visit, 'Actions', 'Adopt a pet…');

  other.send('PE#Brass key#Made of brass#key.png#%');
  context.reveal('evidence');
  app.click(await app.until('Brass key'));
  app.click(say('Present'));
  court.receive('TI#0#2#%TI#0#1#90000#%TI#1#2#%TI#1#1#3600000#%ARUP#1#LOOKING-FOR-PLAYERS#CASING#%');
  visit(app, 'presenting, with timers');
  panels('presenting, with timers', 'stage', 'speak', 'evidence', 'areas');
  app.click(say('Edit'));
  app.type('!');
  await through(app, visit, 'Browse');
  other.send('EE#0#Brass key#Bent#key.png#%');
  await app.until(say('Keep both'));
  visit(app, 'evidence conflict');
  await through(app, visit, 'Cancel');
  app.click(say('Use theirs'));
  app.click(say('Cancel'));

  features.panels.speak.speaker.open('more');
  await through(app, visit, 'Flip');
  app.key('f6');
  for (const { label } of app.all(/./, 'tab').filter(({ modal }) => modal > 0)) {
    app.click(app.find(label, 'tab'));
    for (let left = tabTo(app, 'Commands', 'list').value; left > 0; left--) {
      visit(app, `tools: ${label}, ${left} from the end`, { once: true });
      app.key('down');
    }
  }
  app.key('escape');
  app.click(say('Change character'));
  app.click(app.find('Clover', 'item'), { button: 'right' });
  await through(app, visit, 'Set category…');
  press(app, 'Spectate');
  await app.until(say('You are spectating'));
  panels('spectating', 'speak');
}

async function exporting(t, visit, language) {
  const folder = await scratch(t, {
    'trial.demo': demoText([
      [0, 'SC#Ada#%'],
      [1000, said('Good morning')],
    ]),
  });
  const app = await startApp(t);
  app.services.settings.set(schema.look.language, language);
  await openReplay(app.services, join(folder, 'trial.demo'));
  app.click(await app.until(say('Export')));
  await app.until(say('Start export'));
  app.click(say('Include private chat and secrets'));
  visit(app, 'export with secrets');
  app.fill(say('Save as'), join(folder, 'trial.txt'));
  app.click(say('Start export'));
  await app.until(say('Cancel export'));
  visit(app, 'export under way');
  app.click(say('Cancel export'));
}

/** `visitor(t)` gives `visit(app, place, { once })` and `visitPanel(app, place, panel)`. */
export async function sideTrips(t, visitor, language) {
  for (const trip of [busyLobby, busyCourt, exporting]) {
    await t.test(trip.name, (t) => {
      const { visit, visitPanel } = visitor(t);
      return trip(t, visit, language, visitPanel);
    });
  }
}
