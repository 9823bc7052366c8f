import { readFileSync } from 'node:fs';
import t from 'tap';
import { noteSent } from '#assize/court/session/reducer';
import { newSession } from '#assize/court/session/state';
import { decodeClientFrame } from '#assize/protocol/client-packets';
import { readPrivateMessage } from '#assize/protocol/dialects/dialect';
import { DIALECTS } from '#assize/protocol/dialects/list';
import { decodeServerFrame } from '#assize/protocol/server-decode';
import { hear } from '../../support/session.js';

/**
 * One player's view of a game on each family, cut down to the frames that
 * change what is checked here and one of every other shape. Of the servers' wording, only what the client
 * has to recognise is left.
 */
const folder = new URL('../../fixtures/servers/', import.meta.url);

function replay(name) {
  const run = { state: newSession('hdid'), send: [], events: [], skipped: [], paired: false };
  for (const line of readFileSync(new URL(`${name}.jsonl`, folder), 'utf8')
    .trim()
    .split('\n')) {
    const { t: now, dir, data } = JSON.parse(line);
    if (dir === 'out') {
      for (const { ok, packet } of decodeClientFrame(data))
        if (ok) run.state = noteSent(run.state, packet, now);
    } else if (dir === 'in') {
      const step = hear(run.state, data, now);
      run.state = step.state;
      for (const { packet } of decodeServerFrame(data, step.state.features))
        if (packet?.type === 'CT') run.privately ??= readPrivateMessage(packet, step.state.dialect);
      run.paired ||= step.state.pairs.get(0) === 1 && step.state.pairs.get(1) === 0;
      for (const key of ['send', 'events', 'skipped']) run[key].push(...step[key]);
    }
  }
  return run;
}

const SERVERS = {
  akashi: { family: 'akashi', assetUrl: 'http://assets.invalid/base/', firstIndex: 0, listsPlayers: true },
  tsuserver3: { family: 'tsuserver3', assetUrl: null, firstIndex: 0, listsPlayers: false },
  'KFO-Server': { family: 'KFO-Server', assetUrl: null, firstIndex: 1, listsPlayers: true },
};

for (const [name, expected] of Object.entries(SERVERS)) {
  t.test(name, async (t) => {
    const { state, send, events, skipped, paired } = replay(name);
    const of = (type) => events.filter((event) => event.type === type);
    t.strictSame(
      send.map(({ type }) => type),
      ['HI', 'ID', 'askchaa', 'RC', 'RM', 'RD'],
    );
    t.strictSame(skipped, []);
    t.equal(state.dialect.family, expected.family);
    t.equal(state.server.assetUrl, expected.assetUrl);
    t.equal(state.characters[state.charId].name, 'Zoë');
    t.strictSame(
      state.areas.map((area) => area.name),
      ['Foyer', 'Court One', 'Strict Court'],
    );
    t.strictSame(
      of('area').map((event) => event.name),
      ['Strict Court', 'Foyer', 'Court One', 'Foyer'],
    );
    t.equal(state.music.at(-1), 'Salt & Pepper.opus');
    t.equal(state.background, 'harbor');
    t.strictSame(state.evidence, [
      { name: 'Teacup', description: 'Now cold.', image: 'teacup.png', index: expected.firstIndex },
      {
        name: 'Bill #2 & tip',
        description: '15% of $40 & more',
        image: 'bill.png',
        index: expected.firstIndex + 1,
      },
    ]);
    t.strictSame(
      of('evidence').flatMap(({ changes }) => changes.map(({ kind, item }) => `${kind} ${item.name}`)),
      ['added Teacup', 'added Bill #2 & tip', 'added Key', 'changed Teacup', 'removed Key'],
    );
    t.ok(paired);
    t.equal(state.players.get(1)?.character, expected.listsPlayers ? 'Zoë' : undefined);
    t.strictSame(
      of('auth').map((event) => event.state),
      ['failed', 'logged-in'],
    );
    t.match(of('modCall'), [{ text: /Please look in/ }]);
    t.strictSame(state.farewell, { kind: 'kicked', reason: 'Court is closed.' });
  });
}

for (const dialect of DIALECTS.filter(({ family }) => family !== 'Assize')) {
  t.test(`${dialect.family} is understood by its dialect`, async (t) => {
    const { state, send, events, skipped, privately } = replay(dialect.family);
    t.equal(state.dialect, dialect);
    t.strictSame(
      send.map(({ type }) => type),
      ['HI', 'ID', 'askchaa', 'RC', 'RM', 'RD'],
    );
    t.strictSame(skipped, []);
    for (const type of ['joined', 'character', 'area', 'evidence'])
      t.ok(
        events.some((event) => event.type === type),
        type,
      );
    t.ok(state.taken.includes(true));
    t.equal(state.farewell.kind, 'kicked');
    t.match(
      privately,
      dialect.tools.privateMessage
        ? { from: 'Conform Host', text: /^Between us \(quietly\): yes/ }
        : undefined,
    );
  });
}
