import t from 'tap';
import { checkbox } from '#assize/ui/widgets/checkbox';
import { slider } from '#assize/ui/widgets/slider';
import { TextEdit } from '#assize/ui/text-edit';
import { textField } from '#assize/ui/widgets/text-field';
import { startApp } from '../../support/app.js';
import { inCourt } from '../../support/courtroom.js';
import { listenTo } from '../../support/listening.js';
import { icFrame } from '../../support/visit.js';

t.test('a panel that knows nothing of speech is spoken', async (t) => {
  const app = await startApp(t);
  const state = { on: false, level: 3, name: new TextEdit(), password: new TextEdit() };
  app.show((ui, { x, y }) => {
    const row = (index) => ({ x, y: y + 40 * index, w: 300, h: 32 });
    state.on = checkbox(ui, row(0), 'Sworn', state.on);
    state.level = slider(ui, row(1), 'Doubt', state.level, { min: 0, max: 10 });
    textField(ui, row(2), 'Name', state.name);
    textField(ui, row(3), 'Password', state.password, { secret: true });
  });
  const { press, pressUntil, type, hear, heard } = await listenTo(app);
  t.equal(pressUntil('tab', /Sworn/), 'Sworn, check box, off');
  t.equal(press('space', 'tab', 'right', 'tab'), 'on | Doubt, slider, 3 | 4 | Name, text field, empty');
  t.equal(type('Jo b.'), 'J | o | Jo | b | full stop');
  t.equal(press('backspace', 'left', 'home', 'ctrl+a'), 'full stop deleted | b | Jo | Jo b selected');

  press('tab');
  type('qz qz');
  press('left', 'backspace', 'ctrl+a', 'f3', 'shift+f3', 'shift+tab', 'tab');
  t.notMatch(heard.join(), /qz|\b[qz]\b/, 'a password is never said');

  app.services.dialogs.confirm('Leave?', 'Your line is unsent.', 'Leave', () => {});
  t.equal(await hear(/Leave\?/), 'Leave? Your line is unsent. Cancel, button');
  t.match(press('f3'), /Cancel, button/, 'its keys work in a dialog');
  press('escape');
  t.match(press('ctrl+k'), /^Commands.*Type a command, text field, empty, .*1 of \d+$/);
  t.match(type('mute every'), /Mute everything, Ctrl\+Shift\+M, off, 1 of 1/);
  t.match(press('enter'), /^Mute everything, on/);

  app.services.toasts.show('The pie is gone.', { action: { label: 'Weep', run() {} } });
  t.equal(await hear(/^Notice/), 'Notice. The pie is gone. Weep');
  t.match(press('f4'), /Weep, button$/);
  app.skipped += 60_000;
  t.equal(press('tab'), 'Dismiss, button', 'a notice waits while it has the keyboard');

  t.match(press('ctrl+shift+s'), /Speech is off\.$/);
  t.equal(press('tab', 'tab'), '');
});

t.test('a court is heard in order, and its logs can be stepped through', async (t) => {
  const { app, context } = await inCourt(t);
  const { press, pressUntil, hear, heard } = await listenTo(app);
  const { court } = context.visit;
  court.receive(icFrame('It was ~you~', { showname: 'Bo' }));
  court.receive(icFrame('Not I', { showname: 'Al' }));
  court.receive('RT#judgeruling#1#%');
  court.receive('CT#Al#brb#0#%');
  await hear(/^Bo: It was you$/);
  await hear(/^Al: Not I/);
  t.match(heard.join('|'), /Al: Not I.*guilty/i, 'the verdict waits for the stage');
  t.match(press('alt+pageup', 'alt+pageup', 'alt+pageup'), /guilty \| Al: Not I \| Bo: It was you$/i);
  court.receive(icFrame('Later', { showname: 'Bo' }));
  t.match(press('alt+pagedown'), /Al: Not I$/, 'a new line does not move the place');
  t.match(press('alt+end'), /Newest line\. Bo: Later$/);
  t.match(press('alt+shift+end'), /OOC, Al: brb$/);
  t.match(press('alt+a'), /Areas, tab, selected\. Search areas, text field/);
  t.match(pressUntil('tab', /, list, /), /Courtroom.* of \d+$/);
  context.visit.link.leave();
  await hear(/^You are disconnected/);
});
