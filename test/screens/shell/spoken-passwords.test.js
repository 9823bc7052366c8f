import t from 'tap';
import { moderationActions } from '#assize/screens/shared/moderation/actions';
import { mockServer } from '../../reliability/support.js';
import { inCourt } from '../../support/courtroom.js';
import { listenTo } from '../../support/listening.js';

/** No word of the interface has these letters. */
const PASSWORD = 'þð þð';
const REVIEW = [
  'left',
  'ctrl+left',
  'shift+end',
  'f3',
  'shift+f3',
  'end',
  'backspace',
  'ctrl+z',
  'ctrl+a',
  'end',
];

async function listening(t, options) {
  const court = await inCourt(t, options);
  const player = await listenTo(court.app);
  const keepsSecret = (what, lead = '') => {
    player.type(lead);
    t.match(player.type(PASSWORD), /hidden character/, `${what} is being typed in`);
    player.press(...REVIEW, 'ctrl+a', 'backspace');
    court.app.record.clipboard = lead + PASSWORD;
    player.press('ctrl+v', ...REVIEW);
    t.notMatch(player.heard.join(), /[þð]/, what);
  };
  return { ...court, ...player, keepsSecret };
}

t.test('a password is not said, in whichever field it is typed', async (t) => {
  const { app, press, type, keepsSecret } = await listening(t);
  press('ctrl+o');
  keepsSecret('OOC', '/login ');
  press('ctrl+i');
  keepsSecret('the IC input', '/login ');
  press('ctrl+a', 'backspace', 'ctrl+r');
  app.click('New macro');
  app.click(app.find('Lines', 'field'));
  keepsSecret('a macro', '/roll\n/LOGIN ada ');
  press('escape', 'escape');

  app.services.commands.choose(app.ui, moderationActions.login);
  app.click(app.find('Password', 'field'));
  keepsSecret('the login form');
  press('escape', 'ctrl+,');
  await app.until('Search settings');
  type('proxy address');
  app.click(app.find('Proxy address', 'field'));
  keepsSecret('the proxy', 'socks5://ada:');
  press('ctrl+a', 'backspace', 'escape', 'f2');
  app.click(app.find('Character password', 'field'));
  keepsSecret('character select');
});

t.test('editing the command away does not bare its password', async (t) => {
  const { app, press, type, heard } = await listening(t);
  const line = () => app.find('OOC message').value;
  press('ctrl+o');
  type(`/login ${PASSWORD}`);
  press('home', 'right', 'right', 'backspace', 'f3', 'ctrl+z', 'f3');
  t.equal(line(), '/');
  type('login þ');
  press('backspace');
  t.equal(line(), '/login ', 'rubbing out the password leaves the command');
  t.notMatch(heard.join(), /[þð]/);
});

t.test("a password that is typed ahead of the server's prompt is not said", async (t) => {
  const server = await mockServer(t);
  server.replies.HI = () => 'ID#1#akashi#1.8#%PN#1#9#%';
  delete server.replies.CT;
  const { app, context, press, type, heard } = await listening(t, {
    address: server.address,
    character: 'C0',
  });
  delete server.replies.CH;
  press('ctrl+o');
  type('/login');
  press('enter');
  type('þð');
  server.send('CT#Server#Entering login prompt#1#%');
  await app.until(() => context.visit.court.logs.ooc.some(({ text }) => text.includes('prompt')));
  t.equal(app.find('OOC message').value, '••');
  t.notMatch(heard.join(), /[þð]/);
});
