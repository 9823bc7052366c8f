import t from 'tap';
import { Moderation } from '#assize/screens/pages/courtroom/moderation';
import { areaList } from '#assize/screens/panels/areas/area-list';
import { OocPanel } from '#assize/screens/panels/ooc/ooc-panel';
import { moderationActions } from '#assize/screens/shared/moderation/actions';
import { startApp } from '../../support/app.js';
import { layoutFaults } from '../../support/layout.js';
import { scriptedVisit } from '../../support/visit.js';

async function on(t, software) {
  const app = await startApp(t, { width: 700, height: 560 });
  const scripted = await scriptedVisit({ software });
  const later = () => {
    scripted.clock.advance(3000);
    app.frame();
  };
  return { app, later, context: { services: app.services, visit: scripted.visit, reveal() {} }, ...scripted };
}

t.test('hubs have a list of their own, and the server is never left in its list of them', async (t) => {
  const { app, visit, server, later } = await on(t, 'KFO-Server');
  const [areas, back] = ['FA#🌍[0] Main#[0] Hall#[1] Court#%', '🌐 Hubs 🌐\n Double-Click me to see Areas'];
  server.replies.MC = ({ name }) =>
    name === back ? areas : `FA#${back}#[0] Main (users: 2)#[1] Annex (users: 0)#%`;
  server.replies.CT = () => 'FA#🌍[1] Annex#[0] Hall#%CT#Server#Welcome.#1#%';
  const entered = [];
  visit.court.events.on('area', ({ name }) => entered.push(name));
  server.send(areas);
  app.show((ui, area) => areaList(ui, area, visit, ''));
  const open = (label) => {
    app.click(label);
    app.click('Go');
    later();
  };
  open('Hub: Main');
  t.same(layoutFaults(app), []);
  open('Back to the areas');
  t.ok(app.find('[1] Court'));
  open('Hub: Main');
  open('Annex');
  t.ok(app.find('Hub: Annex'));
  t.same(entered, ['[0] Hall']);
  t.equal(server.got('MC').at(-1).name, back);
  t.match(server.got('CT'), [{ text: '/hub 1' }]);
});

t.test('a server with accounts is given a user name with the password', async (t) => {
  const { app, context, server, later } = await on(t, 'Nyathena');
  const moderation = new Moderation(context);
  app.show((ui) => moderation.offer(ui));
  app.services.commands.choose(app.ui, moderationActions.login);
  app.frame();
  app.fill('User name', 'ada');
  app.fill('Password', 'hush');
  t.same(layoutFaults(app), []);
  app.key('enter');
  later();
  t.same(
    server.got('CT').map(({ text }) => text),
    ['/login ada hush'],
  );
});

t.test('an OOC line that the server drops comes back to the input', async (t) => {
  const { app, context, later } = await on(t, 'Nyathena');
  const panel = new OocPanel(context);
  app.show((ui, area) => panel.draw(ui, area));
  app.fill('OOC message', 'Hello');
  app.key('enter');
  t.equal(app.find('OOC message').value, '');
  later();
  t.equal(app.find('OOC message').value, 'Hello');
});
