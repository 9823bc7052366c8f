import t from 'tap';
import { inCourt } from '../../../support/courtroom.js';
import { quietHost } from '../../../support/host.js';
import { runSoup } from '../../../support/live-case.js';

t.setTimeout(300_000);

t.test('a case with two testimonies is run from the panels, through the host’s recorder', async (t) => {
  const { address } = await quietHost(t);
  await runSoup(t, (character, options) =>
    inCourt(t, { address, character, width: 1280, height: 720, ...options }),
  );
});
