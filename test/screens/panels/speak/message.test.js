import t from 'tap';
import { SPECTATOR } from '#assize/protocol/shared-packets';
import { schema } from '#assize/client/settings/schema';
import { speaking } from '../../../support/speaking.js';

const text = (app) => app.find('Message', 'field').value;

t.test('a typed line stays, marked as sending, until its echo', async (t) => {
  const { app, heard } = await speaking(t);
  t.equal(app.focused, 'Message');
  app.type('Good morning, 100% #1');
  t.ok(app.has('21/512'));
  app.key('enter', 'enter');
  t.equal(text(app), 'Good morning, 100% #1');
  t.ok(app.has('Sending…'));
  t.match(await heard(), {
    text: 'Good morning, 100% #1',
    character: 'Vesper',
    emote: 'normal',
    side: 'def',
  });
  t.equal(text(app), '');
  t.notOk(app.has('Sending…'));

  app.type('By mouse');
  app.click('Send');
  t.equal((await heard()).text, 'By mouse', 'the second Enter sent nothing');
});

t.test('typing goes to the input from anywhere, but Space still presses a button', async (t) => {
  const { app } = await speaking(t);
  app.key('tab');
  t.not(app.focused, 'Message');
  app.type(' ');
  t.equal(text(app), '');
  app.type('x');
  t.equal(text(app), 'x');
  app.key('tab', 'ctrl+i');
  t.equal(app.focused, 'Message');
});

t.test('Up and Down go through the history and give back what was being typed', async (t) => {
  const { app, say } = await speaking(t);
  await say('one');
  await say('two');
  app.type('unsent');
  const after = (key) => {
    app.key(key);
    return text(app);
  };
  t.same(['up', 'up', 'up', 'down', 'down', 'down'].map(after), [
    'two',
    'one',
    'one',
    'two',
    'unsent',
    'unsent',
  ]);
});

t.test('a colour goes to the selection if there is one, and else to the message', async (t) => {
  const { app, say } = await speaking(t);
  app.click('Colour');
  app.click('Green');
  app.type('That is false');
  app.key('ctrl+shift+left', 'alt+c');
  app.click('Red');
  app.key('end');
  t.match(await say('!'), { text: 'That is ~false~!', color: 1 });
});

t.test('the markup help inserts what it lists', async (t) => {
  const { app, say } = await speaking(t);
  app.type('Wait');
  for (const entry of ['Centre', 'Pause for a second', 'Slower']) {
    app.click('Markup');
    app.click(entry);
  }
  t.equal((await say('what')).text, '~~Wait\\p{what}');
});

t.test('the showname and presented evidence go with the line', async (t) => {
  const { app, say, context, speech } = await speaking(t);
  app.fill('Showname', 'The Fox');
  app.key('enter');
  context.visit.actions.addEvidence({ name: 'Watch', description: '', image: 'pocket-watch.png' });
  await app.until(() => context.visit.court.session.evidence.length > 0);
  speech.edit({ evidence: 0 });
  app.click('Stop presenting Watch');
  t.match(await say('one'), { showname: 'The Fox', evidence: 0 });
  speech.edit({ evidence: 0 });
  t.match(await say('two'), { showname: 'The Fox', evidence: 1 });
  t.notOk(app.has('Stop presenting Watch'));
});

t.test('the input grows with its zoom setting', async (t) => {
  const { app } = await speaking(t);
  const before = app.find('Message', 'field').area.h;
  app.services.settings.set(schema.look.inputZoom, 200);
  t.ok(app.find('Message', 'field').area.h >= before + 14);
});

t.test('a spectator is told why they cannot speak, and keeps their draft', async (t) => {
  const { app, context } = await speaking(t);
  app.type('kept');
  const { charId } = context.visit.court.session;
  context.visit.seat.choose(SPECTATOR);
  await app.until('You are spectating');
  t.notOk(app.has('Message', 'field'));
  t.ok(app.has('Pick a character', 'button'));
  context.visit.seat.choose(charId);
  t.equal((await app.until(() => app.all('Message', 'field')[0])).value, 'kept');
});
