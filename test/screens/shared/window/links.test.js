import { join } from 'node:path';
import t from 'tap';
import { tellOfSaved } from '#assize/screens/shared/window/links';
import { startApp } from '../../../support/app.js';

t.test('with no file manager, the way to a saved file says where it is', async (t) => {
  const app = await startApp(t);
  app.services.desktop.open = () => Promise.reject(new Error('no file manager'));
  tellOfSaved(app.services, join(app.profile, 'trial.mp4'));
  app.click('Show the folder');
  t.ok(await app.until(`${app.profile} could not be opened: no file manager`));
});
