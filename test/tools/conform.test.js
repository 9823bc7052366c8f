import { once } from 'node:events';
import { createServer } from 'node:http';
import t from 'tap';
import { startHost } from '#assize/host/host';
import { parseAddress } from '#assize/net/server-address';
import { DIALECTS } from '#assize/protocol/dialects/list';
import { CHECKS, conform } from '#assize/tools/conform/conform';
import { formatTable } from '#assize/tools/conform/table';
import { QUIET } from '../support/host.js';

t.setTimeout(300_000);

t.test('every tool of every dialect has a check', async (t) => {
  const checked = new Set(CHECKS.flatMap(({ tools = [], alsoUses = [] }) => [...tools, ...alsoUses]));
  t.same(
    DIALECTS.flatMap(({ tools }) => Object.keys(tools)).filter((tool) => !checked.has(tool)),
    [],
  );
});

t.test('all that is offered for our own host works there, under its default limits', async (t) => {
  const requests = [];
  const assets = createServer((request, response) => response.end(requests.push(request.url) && '')).listen(
    0,
    '127.0.0.1',
  );
  await once(assets, 'listening');
  const login = 'a long password';
  const settings = {
    areas: QUIET.areas,
    moderator_password: login,
    asset_url: `http://127.0.0.1:${assets.address().port}/`,
  };
  const host = await startHost({ port: 0, settings });
  t.teardown(() => Promise.all([host.close(), assets.close()]));

  const { family, results } = await conform({ address: parseAddress(host.address), login, ban: true });
  t.equal(family, 'Assize');
  t.same(
    results.filter(({ outcome }) => !['yes', 'answered', 'not offered'].includes(outcome)),
    [],
  );
  t.ok(results.filter(({ outcome }) => outcome === 'yes').length >= 45);
  t.same(requests, [], 'nothing goes to the asset address');
});

t.test('a failure is named under the table, and a server’s words stay text', async (t) => {
  const results = [{ check: 'Timers', outcome: 'failed', failure: 'it said \u001b[2J| <b>' }];
  t.same(
    formatTable([{ family: 'akashi', software: 'a|b', results }])
      .split('\n')
      .slice(2),
    [
      '| Its name for itself | a\\|b |',
      '| Timers | **Failed** |',
      '',
      '- akashi, Timers: it said  \\[2J\\| \\<b>',
    ],
  );
});
