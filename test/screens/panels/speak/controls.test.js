import t from 'tap';
import { schema } from '#assize/client/settings/schema';
import { STANDARD_FEATURES } from '#assize/protocol/features';
import { speakingActions } from '#assize/screens/panels/speak/actions';
import { SpeakingPanel } from '#assize/screens/panels/speak/speaking-panel';
import { allActions } from '../../../support/actions.js';
import { startApp } from '../../../support/app.js';
import { scratch } from '../../../support/files.js';
import { speaking } from '../../../support/speaking.js';
import { emptyLibrary, scriptedVisit } from '../../../support/visit.js';

const TOGGLES = ['Pre', 'Flip', 'Additive', 'Immediate', 'Shake', 'Flash', 'Slide', 'Narrator'];
const PICKERS = ['Side', 'Colour', 'Sound', 'Effect', 'Pair', 'Showname'];

function crowd(count) {
  const rows = Array.from(
    { length: count },
    (_, index) => `${index + 1} = Mood ${index + 1}#-#m${index + 1}#0`,
  );
  return `[Emotions]\nnumber = ${count}\n${rows.join('\n')}`;
}

t.test('emotes are picked by click, number, step and search', async (t) => {
  const { app, say } = await speaking(t);
  app.services.settings.set(schema.player.keepPre, false);
  app.click('Angry');
  t.match(await say('a'), { emote: 'angry', preanim: 'flourish', emoteMod: 1, sfx: 'whoosh' });
  app.key('alt+2');
  t.match(await say('b'), { emote: 'happy', emoteMod: 0 });
  app.key('alt+up', 'alt+up', 'alt+9', 'alt+5');
  t.match(await say('c'), { emote: 'angry', emoteMod: 1 }, 'stepping wraps, and a key never toggles Pre');
  app.key('ctrl+e');
  app.type('think');
  app.key('enter');
  t.equal((await say('d')).emote, 'thinking');
});

t.test('a hovered emote talks until the player types', async (t) => {
  const { app } = await speaking(t);
  app.hover('Happy');
  await app.until('Happy (Alt+2)');
  await app.until(() => !app.has('Loading…'));
  t.notOk(app.has('No sprite'));
  t.ok(app.ui.nextFrame < Infinity);
  app.type('x');
  t.notOk(app.has('Happy (Alt+2)'));
});

t.test('a long list of emotes costs only what is on screen, and follows the choice', async (t) => {
  const bases = [await scratch(t, { 'characters/Crowd/char.ini': crowd(500) })];
  const { app, say, speech, context } = await speaking(t, { bases });
  const { library } = context.visit.court;
  speech.wear('Crowd');
  await app.until(() => app.all('Mood 1').some(({ area }) => area.w > 1.5 * area.h));
  await library.settled();
  const asked = library.missing().filter(({ ref }) => ref.kind === 'button').length;
  t.ok(asked >= 3 && asked < 60, `${asked} buttons were asked for before it fell back to names`);
  app.key('alt+up');
  t.equal(app.find('Mood 500').value, true);
  t.match(await say('a'), { character: 'Crowd', emote: 'm500' });
});

t.test('toggles reach the message, and the one-time ones are spent', async (t) => {
  const { app, say } = await speaking(t);
  await say('Something to add to');
  for (const name of TOGGLES.slice(0, -1)) app.click(name);
  const lasting = { flip: true, additive: true, immediate: true };
  t.match(await say('a'), { ...lasting, slide: true, screenshake: true, realization: true });
  t.match(await say('b'), { ...lasting, slide: false, screenshake: false, realization: false });
  app.key('alt+f', 'alt+n');
  const narrated = await say('c');
  t.same([narrated.flip, narrated.emote], [false, '']);
  app.click('Normal');
  t.match(await say('d'), { emote: 'normal', emoteMod: 0 });
});

t.test('Pre stays as it was set, and a second click on an emote toggles it', async (t) => {
  const { app, say } = await speaking(t);
  app.click('Angry');
  t.equal((await say('a')).emoteMod, 0);
  app.click('Angry');
  t.equal((await say('b')).emoteMod, 1);
  app.click('Happy');
  t.equal((await say('c')).emoteMod, 1);
});

t.test('an additive line opens with a space that can be deleted', async (t) => {
  const { app, say, speech } = await speaking(t);
  await say('Hello.');
  app.key('alt+d');
  t.equal((await say('World')).text, ' World');
  t.equal((await say('wide')).text, ' wide');
  app.key('backspace');
  t.equal((await say('!')).text, '!');
  app.key('alt+d');
  t.equal(speech.draft.text, '');
});

t.test('shouts, with named ones from the char.ini and from a mount', async (t) => {
  const files = {
    'characters/Vesper/custom_objections/Eureka.gif': '',
    'characters/Vesper/custom_objections/Eureka.txt': '',
  };
  const { app, say, context } = await speaking(t, { bases: [await scratch(t, files)] });
  app.click('Hold it!');
  app.click('Objection!');
  t.same((await say('a')).shout, { kind: 'objection', file: '' });
  t.equal((await say('b')).shout, null);
  app.key('ctrl+3');
  t.equal((await say('c')).shout.kind, 'takethat');
  for (const [name, file] of [
    ['Gotcha!', 'gotcha.webp'],
    ['Eureka', 'Eureka.gif'],
    ['Custom', ''],
  ]) {
    app.key('ctrl+4');
    await app.until('Eureka');
    await context.visit.court.library.settled();
    app.click(app.find(name, 'item'));
    t.same((await say(name)).shout, { kind: 'custom', file });
  }
});

t.test('a side reaches our own host at once, and may be typed', async (t) => {
  const { app, say, context } = await speaking(t);
  const told = [];
  context.visit.court.events.on('side', ({ side }) => told.push(side));
  app.click('Side');
  app.click('Prosecution');
  await app.until(() => told.length > 0);
  t.same(told, ['pro']);
  app.key('alt+v');
  app.type('balcony');
  app.key('enter');
  t.equal((await say('a')).side, 'balcony');
});

t.test('sounds and effects are listed, previewed and sent, and the effect stays chosen', async (t) => {
  const bases = [await scratch(t, { 'soundlist.ini': '\ufeffgavel = Order!\r\n' })];
  const { app, say, context } = await speaking(t, { bases });
  const played = [];
  context.sound.preview = (ref) => played.push(ref.key);
  app.click('Sound');
  app.click(await app.until('Play Order!'));
  t.match(played, [/sounds\/general\/gavel/]);
  app.click('Order!');
  app.click('Effect');
  app.click(await app.until('sparkle'));
  t.match(await say('a'), { sfx: 'gavel', effect: { name: 'sparkle' } });
  const next = await say('b');
  t.same([next.sfx, next.effect.name], ['', 'sparkle']);
  app.services.settings.set(schema.player.keepEffect, false);
  await say('c');
  t.equal((await say('d')).effect, null);
});

t.test('pairing: who is here, order, dragging and nudging', async (t) => {
  const { app, say, other, context } = await speaking(t);
  const own = context.visit.court.session.charId;
  other.say('Over here', { pair: { charId: own, speakerBehind: false }, offset: { x: 20, y: 0 } });
  await app.until(() => context.visit.court.session.lastLine);
  app.key('ctrl+p');
  t.ok(app.find('Clover', 'item').area.y < app.find('Marlow', 'item').area.y);
  app.type('clo');
  app.key('enter');
  app.click('Behind');
  const { x, y, w, h } = app.find('Position').area;
  app.drag({ x: x + w / 2, y: y + h / 2 }, { x: x + w / 4, y: y + h / 2 + 1 });
  t.equal(app.find('Position').value, '-25, 0');
  app.key('right', 'shift+down');
  app.click('Done');
  t.match(await say('Together'), {
    offset: { x: -24, y: 10 },
    partner: { character: 'Clover', speakerBehind: true, offset: { x: 20 } },
  });
  app.click('Pair');
  t.ok(app.has('You are paired with Clover.'));
  t.equal(app.find('Clover', 'item').tooltip, 'with you');
  app.click('Nobody');
  app.click('Reset the position');
  app.key('escape');
  const alone = await say('Alone');
  t.same([alone.partner, alone.offset], [null, { x: 0, y: 0 }]);
});

t.test('every control can be reached, unclipped, at any size', async (t) => {
  const { app, context } = await speaking(t);
  const panel = new SpeakingPanel(context);
  let area;
  app.show((ui) => {
    panel.offer(ui);
    ui.painter.clipped(area ?? ui.bounds, () => panel.draw(ui, area ?? ui.bounds));
  });
  for (const w of [304, 444, 584, 864, 1200]) {
    for (const h of [110, 168, 234, 314, 600]) {
      area = { x: 20, y: 80, w, h };
      const whole = (name) =>
        app
          .all(name)
          .some(({ area, visible }) => visible.w * visible.h > area.w * area.h - 1 && area.w >= 24);
      const inPanel = ['Message', 'Send', 'Objection!', 'Custom', 'Normal', ...TOGGLES, ...PICKERS].filter(
        (name) => !whole(name),
      );
      if (inPanel.length > 0) app.click('More controls');
      t.same(
        inPanel.filter((name) => !whole(name)),
        [],
        `${w} x ${h}`,
      );
      app.key('escape');
    }
  }
});

t.test('on tsuserver3, sides go by /pos and what it lacks is disabled with a reason', async (t) => {
  const library = { ...emptyLibrary(), revision: 0, list: async () => ({ folders: [], files: [] }) };
  const { visit, server, clock } = await scriptedVisit({ software: 'tsuserver3', library });
  server.send(`FL#${STANDARD_FEATURES.filter((flag) => flag !== 'custom_blips').join('#')}#%SD#left*right#%`);
  const app = await startApp(t);
  const art = { thumbnail: () => 'missing' };
  const panel = new SpeakingPanel({ services: app.services, visit, art, sound: { stopPreview() {} } });
  app.show((ui, area) => {
    panel.offer(ui);
    panel.draw(ui, area);
  });
  for (const name of ['Slide', 'Narrator'])
    t.match(app.find(name), { disabled: true, tooltip: /does not support/ });
  app.key('alt+n');
  t.notOk(visit.speech.draft.narrator);
  app.type('100%');
  t.ok(app.has('12/256'), 'it counts the escaped text');
  app.click('Side');
  t.notOk(app.has('Prosecution'));
  app.click('right');
  clock.advance(2000);
  t.same(
    server.got('CT').map(({ text }) => text),
    ['/pos right'],
  );
});

t.test('no default key is shared with another action', async (t) => {
  const own = Object.values(speakingActions);
  const clashes = own.filter(
    (action) => action.chord && allActions.some((it) => it !== action && it.chord === action.chord),
  );
  t.same(clashes, []);
});

t.test('one Escape returns to the message after a partner is found by name', async (t) => {
  const { app, speech } = await speaking(t);
  app.key('ctrl+p');
  app.type('clo');
  app.key('enter', 'escape');
  app.type('Hello');
  t.match(speech.draft, { text: 'Hello', pair: { charId: Number } });
});

t.test('the first press of the custom shout already lists the mounted shouts', async (t) => {
  const files = {
    'characters/Crowd/char.ini': crowd(1),
    'characters/Crowd/custom_objections/Eureka.gif': '',
  };
  const { app, speech, features } = await speaking(t, { bases: [await scratch(t, files)] });
  const { listings } = features.panels.speak.speaker;
  const listed = t.capture(listings, 'files', listings.files);
  speech.wear('Crowd');
  app.frame();
  t.match(listed.args().at(-1), ['characters/Crowd/custom_objections']);
  await app.until(() => features.panels.speak.speaker.namedShouts.length > 0);
  app.key('ctrl+4');
  t.ok(app.has('Eureka'));
});
