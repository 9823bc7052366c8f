import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { peopleOf } from '#assize/client/visit/people';
import { wordsOf } from '#assize/client/visit/testimony/testimony';
import { SOUP_CASE } from './case.js';
import { scratch } from './files.js';

export async function writtenCase(t, text = SOUP_CASE) {
  const path = join(await scratch(t), 'case.toml');
  await writeFile(path, text);
  return path;
}

/** Every frame that a client gets from now on, and the IC messages among them. */
export function overhear({ context }) {
  const heard = { frames: [], lines: [] };
  context.visit.court.events.on('packet', (_, raw) => heard.frames.push(raw));
  context.visit.court.events.on('skipped', ({ raw }) => heard.frames.push(raw));
  context.visit.court.events.on('packet', ({ type, message }) => type === 'MS' && heard.lines.push(message));
  return heard;
}

/** Presses the key, and waits until the run has done with the server. */
export async function sendCue({ app, features }, count = 1) {
  const { run } = features.panels.case;
  for (let sent = 0; sent < count; sent++) {
    await app.until(() => !run.busy);
    app.key('f5');
    await app.until(() => !run.busy);
  }
}

export const statementsOf = ({ context }) => context.visit.testimony.statements.map(({ words }) => words);

/** Amends or inserts from the Testimony panel, and waits for its field to close. */
export async function reword({ app, context }, statement, choice, field, text) {
  app.click(statement);
  app.click(choice);
  await app.until(() => app.has(field, 'field'));
  app.fill(field, text);
  // Enter comes while the panel is reading the recorder's list.
  context.visit.testimony.stale = true;
  app.frame();
  app.key('enter');
  await app.until(() => !app.has(field, 'field'));
}

/**
 * Runs the soup case from the panels, for a second player who is its counsel. `enter(character, options)` seats a
 * client as `inCourt` does, and `look(name, host, guest)` is called wherever the screen is worth seeing.
 */
export async function runSoup(t, enter, look = () => {}) {
  const [profile, copy] = [await scratch(t), await scratch(t)];
  let host = await enter('Corvin', { profile });
  const guest = await enter('Vesper');
  const heard = overhear(guest);
  const said = () => heard.lines.map(({ text }) => wordsOf(text));
  const hears = (words) => guest.app.until(() => said().at(-1) === words);
  const record = () => guest.context.visit.court.session.evidence.map(({ name }) => name);
  const idle = () => host.app.until(() => !host.features.panels.case.run.busy);
  const agree = async (statements) => {
    for (const one of [host, guest])
      await one.app.until(() => String(statementsOf(one)) === String(statements));
    t.same(statementsOf(guest), statements);
  };
  const takeSeat = async () => {
    host.app.click('Become CM');
    await host.app.until(() => !host.app.has('Become CM'));
  };

  t.notOk(
    host.app.has('Case', 'tab') || host.app.has('Testimony', 'tab'),
    'neither has a tab until it is needed',
  );
  host.context.visit.speech.edit({ text: 'My own words', color: 2, emote: 1 });
  const { draft } = host.context.visit.speech;
  host.app.key('alt+u');
  await host.features.panels.case.open(await writtenCase(t));
  await look('opened', host, guest);
  await takeSeat();

  for (let time = 0; time < 2; time++) {
    host.app.click('Load the evidence');
    await idle();
  }
  host.app.click('Cast');
  host.app.click(host.app.find('Vesper', 'item'));
  await look('cast', host, guest);
  host.app.click(/^Send the brief to .*Vesper/);
  await idle();
  await guest.app.until(() => record().includes('Ladle'));
  t.same(record(), ['Menu', 'Ladle'], 'loading twice adds nothing, and the counsel has their secret');
  t.match(heard.frames.join(), /trust the ladle/);
  host.app.click('Items');
  await look('items', host, guest);
  host.app.click('Cues');

  await sendCue(host, 5);
  t.has(
    heard.lines.find(({ text }) => text === 'Order.'),
    { character: 'Judge Tawny', side: 'jud', color: 0 },
  );
  t.has(
    heard.lines.find(({ text }) => text === 'Search me.'),
    { character: 'Pilfer', showname: 'Cook' },
  );
  guest.app.key('alt+t');
  host.app.key('alt+t');
  await agree(['I own no salt.', 'Search me.']);
  await guest.app.until(() => guest.context.visit.testimony.recorded);
  await sendCue(host);
  await hears('I own no salt.');
  await guest.app.until(() => !guest.app.find('Next statement').disabled);
  guest.app.click('Next statement');
  await hears('Search me.');
  await host.app.until(() => host.context.visit.testimony.at === 2);

  await reword(host, '1. I own no salt.', 'Amend it', 'Statement 1', 'I own no table salt.');
  await reword(host, '1. I own no table salt.', 'Insert after it', 'After statement 1', 'Nor pepper.');
  await agree(['I own no table salt.', 'Nor pepper.', 'Search me.']);
  t.has(
    heard.lines.findLast(({ text }) => text.includes('Nor pepper.')),
    { character: 'Pilfer' },
  );
  guest.app.click('3. Search me.');
  await look('amended', host, guest);
  guest.app.click('Press it');
  t.has(guest.context.visit.speech.draft, { text: '"Search me." ', shout: { kind: 'holdit' } });
  await sendCue(host);
  await hears('Search me.');
  await idle();

  host.app.click('Jump to');
  await look('jumps', host, guest);
  host.app.click('Wrong evidence');
  await sendCue(host, 2);
  await hears('No.');
  await guest.app.until(() => guest.context.visit.court.session.penalties.defense === 7);
  t.equal(host.features.panels.case.run.next.kind, 'press', 'the path goes on from where it was');
  await sendCue(host);
  host.app.key('alt+shift+e');
  await host.app.until(() => host.app.focused === 'The cue’s words');
  host.app.fill('The cue’s words', 'We did, twice.');
  await look('editing', host, guest);
  host.app.key('enter');
  await hears('We did, twice.');
  await idle();
  t.notOk(said().includes('Tell the court more about that.'), 'the counsel’s words are left to its player');
  t.same(record(), ['Menu', 'Ladle', 'Salt']);
  await sendCue(host);
  await hears('I own no table salt.');
  t.same([host.context.visit.speech.draft, host.context.visit.speech.folder], [draft, 'Corvin']);

  // The copy is what a kill would leave, since the first client has not been told to close.
  const { id } = host.features.panels.case.run.next;
  await host.app.until(() => host.app.services.profile.store('case-runs').saved);
  await cp(join(profile, 'case-runs.json'), join(copy, 'case-runs.json'));
  await host.app.close();
  await guest.app.until(
    () => !peopleOf(guest.context.visit.court.session).some((it) => it.character === 'Corvin'),
  );
  host = await enter('Corvin', { profile: copy });
  await host.app.until(() => host.features.panels.case.run);
  t.equal(host.features.panels.case.run.next.id, id, 'it resumes at the same cue');
  await look('resumed', host, guest);
  if (host.app.has('Back to its area')) host.app.click('Back to its area');
  await host.app.until(() => !host.app.has('Back to its area'));
  if (host.app.has('Become CM')) await takeSeat();

  host.app.key('alt+shift+left');
  await sendCue(host);
  t.equal(host.context.visit.testimony.at, 1);
  t.equal(
    host.context.visit.court.session.lastLine.text.replace(/^\}+/, ''),
    'I own no table salt.',
    'as it was amended',
  );

  await sendCue(host, 6);
  await agree(['I never stirred.']);
  t.equal(said().filter((words) => words === 'I never stirred.').length, 2);
  await sendCue(host, 6);
  await hears('Well done, Vesper.');
  await host.app.until('That was the last cue');
  await look('over', host, guest);
  t.same(
    [...new Set(heard.frames.join().match(/hush[\w: ]*/g))],
    ['hush: trust the ladle Secret evidence: Ladle'],
  );
  await host.app.close();
}
