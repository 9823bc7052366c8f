import t from 'tap';
import { frameFaults, layoutFaults, panelFaults } from '../support/layout.js';
import { sideTrips } from '../support/side-trips.js';
import { tour } from '../support/tour.js';

t.setTimeout(400_000);

// Each language has a tour of its own, because a dialog keeps the words that it was opened with.
for (const language of ['en', 'es']) {
  const visitor = (t) => ({
    visit: (app, place, { once } = {}) =>
      t.same(once ? frameFaults(app) : layoutFaults(app, [language]), [], place),
    visitPanel: (app, place, panel) => t.same(panelFaults(app, panel, [language]), [], place),
  });
  await t.test(`nothing is cut or overlaps in ${language}`, async (t) => {
    await tour(t, visitor, { language });
    await sideTrips(t, visitor, language);
  });
}
