import { join } from 'node:path';
import { schema } from '#assize/client/settings/schema';
import { t as say } from '#assize/common/i18n';
import { openReplay } from '#assize/screens/pages/replay/open-replay';
import { allActions } from './actions.js';
import { startApp } from './app.js';
import { inCourt } from './courtroom.js';
import { demoText, said } from './demo.js';
import { scratch } from './files.js';
import { TestClient } from './host.js';
import { inThemedCourt } from './theme.js';

/** Presses Tab until the control with this English label has the focus. */
export function tabTo(app, english, role) {
  const label = say(english);
  const passed = new Set();
  for (app.frame(); ; app.key('tab')) {
    const widget = app.ui.widgets.find(({ id }) => id === app.ui.focus.id);
    if (widget?.label === label && (!role || widget.role === role)) return widget;
    if (widget && passed.has(widget.id))
      throw new Error(`Tab passes "${label}" by: ${[...passed].join(' | ')}`);
    passed.add(widget?.id);
  }
}

export function press(app, english, role) {
  tabTo(app, english, role);
  app.key('enter');
}

function act(app, id) {
  app.services.commands.choose(
    app.ui,
    allActions.find((action) => action.id === id),
  );
  app.frame();
}

function chat(app, line) {
  app.key('ctrl+o');
  app.type(line);
  app.key('enter');
}

/** Opens each dialog, by an action's id or a button's label, and has Escape close it after the visit. */
async function dialogs(app, visitor, place, openers, picker = false) {
  for (const opener of openers) {
    const isAction = allActions.some(({ id }) => id === opener);
    if (!isAction) tabTo(app, opener, 'button');
    const { layer, id } = app.ui.focus;
    if (isAction) act(app, opener);
    else app.key('enter');
    await app
      .until(() => app.ui.focus.layer > layer, 10_000)
      .catch(() => {
        throw new Error(`${place}: ${opener} opened nothing`);
      });
    await visitor.visit(app, `${place}: ${opener}`);
    app.key('escape');
    app.frame();
    visitor.escaped?.(app, `${place}: ${opener}`, { layer, id, picker });
  }
}

async function lobby(t, visitor, options) {
  const app = await startApp(t, options);
  app.services.settings.set(schema.look.language, options.language);
  await app.until(say('The server list cannot be reached'));
  await visitor.visit(app, 'lobby');
  await dialogs(app, visitor, 'lobby', [
    ...['Assize', 'Court', 'Speak', 'View', 'shell.palette', 'lobby.import', 'replay.open'],
    ...['logs.searchPast', 'settings.mount', 'settings.open'],
  ]);
  press(app, 'Phone book', 'tab');
  await visitor.visit(app, 'phone book');
  await dialogs(app, visitor, 'phone book', ['Add']);
  press(app, 'Replays', 'tab');
  await app.until(say('No replays yet'));
  await visitor.visit(app, 'replays');

  app.key('ctrl+,');
  await app.until(say('Pages'));
  await pages(app, visitor, 'settings', 'Pages');
}

/** Visits with each row of a list chosen in turn. */
async function pages(app, visitor, place, list) {
  const count = tabTo(app, list, 'list').value;
  for (let row = 0; row < count; row++) {
    tabTo(app, list, 'list');
    app.key(row === 0 ? 'home' : 'down');
    await visitor.visit(app, `${place} ${row + 1}`);
  }
}

/** Somebody else is there, and has spoken and added evidence. */
async function furnish(t, { app, host, context }) {
  const other = await TestClient.join(host.address, 'Corvin');
  t.teardown(() => other.close());
  other.send('PE#Brass key#Made of brass#key.png#%');
  other.say('Good morning');
  await app.until(() => context.visit.court.session.evidence.length > 0 && context.visit.speech.ini);
}

async function courtroom(t, visitor, options) {
  const court = await inCourt(t, {
    ...options,
    character: null,
    hostOptions: { settings: { moderator_password: 'hush' } },
  });
  const { app, context } = court;
  app.services.settings.set(schema.look.language, options.language);
  await app.until('Vesper');
  await visitor.visit(app, 'character select');
  tabTo(app, 'Search characters');
  app.type('Vesper');
  app.key('enter');
  await app.until(() => context.visit.court.session.charId !== null);
  await furnish(t, court);

  await visitor.visit(app, 'courtroom');
  for (const panel of ['ooc', 'messages', 'notebook', 'evidence', 'areas', 'music', 'players', 'floor']) {
    act(app, `panel.${panel}`);
    if (panel === 'floor') await app.until(() => app.all(say('Walk to…')).some((it) => !it.disabled));
    await visitor.visit(app, `${panel} panel`);
  }
  await dialogs(app, visitor, 'floor', ['Walk to…', 'Actions']);
  chat(app, '/cm ');
  await app.until(say('Edit furniture'));
  press(app, 'Edit furniture');
  await visitor.visit(app, 'furniture');
  press(app, 'Edit furniture');
  act(app, 'evidence.add');
  await visitor.visit(app, 'evidence editor');
  press(app, 'Cancel');
  act(app, 'notebook.write');
  await visitor.visit(app, 'a note');
  act(app, 'panel.stage');

  const named = (feature, names) => names.split(' ').map((name) => `${feature}.${name}`);
  await dialogs(
    app,
    visitor,
    'courtroom',
    named('speaking', 'emote side color sound effect pair showname markup'),
    true,
  );
  await dialogs(app, visitor, 'courtroom', [
    ...named('evidence', 'load save'),
    ...named('venue', 'background announceCase caseAlerts playUrl'),
    ...named('moderation', 'call login'),
    ...named('ooc', 'macros savedLogin'),
    ...['characters.wardrobe', 'replay.clip', 'downloads.missing'],
  ]);
  chat(app, '/login hush');
  await app.until(() => context.visit.court.session.auth === 'logged-in');
  await dialogs(app, visitor, 'courtroom', named('moderation', 'kick ban tools'));
  app.key('f6');
  for (const page of ['Players', 'Timers', 'Moderator']) {
    press(app, page, 'tab');
    await visitor.visit(app, `tools: ${page}`);
  }
  app.key('escape', 'ctrl+r');
  await dialogs(app, visitor, 'macros', ['New macro']);
  app.key('escape');
  for (const mode of ['judge.controls', 'courtroom.arrange', 'courtroom.theatre', 'downloads.diagnostics']) {
    act(app, mode);
    await visitor.visit(app, mode);
    act(app, mode);
  }
  act(app, 'logs.search');
  await visitor.visit(app, 'log search');
  await court.host.close();
  await app.until(say('Stop trying'));
  await visitor.visit(app, 'reconnecting');
}

async function themed(t, visitor, options) {
  const court = await inThemedCourt(t, options);
  const { app } = court;
  app.services.settings.set(schema.look.language, options.language);
  await furnish(t, court);
  await visitor.visit(app, 'theme');
  await dialogs(app, visitor, 'theme', ['Iniswap', 'Wardrobe']);
  await dialogs(app, visitor, 'theme', ['Side', 'More controls'], true);
  press(app, 'Evidence', 'button');
  await visitor.visit(app, 'theme evidence');
  press(app, 'Evidence items');
  await visitor.visit(app, 'theme evidence item');
  app.key('escape');
  press(app, say('{panel} panel', { panel: say('Music') }));
  await visitor.visit(app, 'theme drawer');
  act(app, 'characters.change');
  await app.until(say('Search characters'));
  await visitor.visit(app, 'theme character select');
}

async function replay(t, visitor, options) {
  const demo = demoText([
    [0, 'SC#Ada#%'],
    [0, 'LE#Brass key&Made of brass&key.png#%'],
    [1000, said('Good morning')],
    [600_000, said('Good night')],
  ]);
  const folder = await scratch(t, { 'trial.demo': demo });
  const app = await startApp(t, options);
  app.services.settings.set(schema.look.language, options.language);
  await openReplay(app.services, join(folder, 'trial.demo'));
  const { player } = app.services.tabs.active;
  await app.until(() => player.survey.finished && !player.buffering);
  app.key('space');
  await visitor.visit(app, 'replay');
  for (const page of ['Evidence', 'Log', 'OOC']) {
    press(app, page, 'tab');
    await visitor.visit(app, `replay: ${page}`);
  }
  await dialogs(app, visitor, 'replay', ['Export']);
}

/**
 * Goes through the screens and dialogs, in a subtest for each part of the client. `visitor(t)` gives
 * `visit(app, place)`, called at each, and may give `escaped(app, place, before)`. Options go to `startApp`.
 */
export async function tour(t, visitor, options) {
  for (const part of [lobby, courtroom, themed, replay]) {
    await t.test(part.name, (t) => part(t, visitor(t), { language: 'en', ...options }));
  }
}
