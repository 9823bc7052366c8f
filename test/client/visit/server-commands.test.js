import fc from 'fast-check';
import t from 'tap';
import { blanksOf, commandLines } from '#assize/client/visit/commands/command-line';
import { findInRoll, readRollCall, rollCallCommand } from '#assize/client/visit/commands/roll-call';
import { TOOL_MENU } from '#assize/client/visit/commands/tool-menu';
import { dialectOf, DIALECTS } from '#assize/protocol/dialects/list';
import { quietHost, TestClient } from '../../support/host.js';

const COMMANDS = TOOL_MENU.flatMap(({ tools }) => tools);
const hostile = fc.string({ unit: fc.constantFrom('"', "'", '\\', '\n', ' ', '{id}', '$&', '/', '7', 'a') });

t.test("a player's text stays one argument on one line", async (t) => {
  const staysPut = fc.property(hostile, (text) => {
    fc.pre(text.trim() !== '');
    const [line, ...more] = commandLines(dialectOf('tsuserver3').tools.ban, {
      ipid: '3',
      quoted: text,
      choice: '30m',
    });
    const [, inside] = /^\/ban 3 "((?:[^"\\]|\\["\\])*)" 30m$/.exec(line);
    return more.length === 0 && inside.replace(/\\(.)/g, '$1') === text.replace(/\s+/g, ' ').trim();
  });
  t.doesNotThrow(() => fc.assert(staysPut, { seed: 1 }));
  for (const ipid of ['*', '1 2', '-1', ''])
    t.equal(commandLines('/kick {ipid} {text}', { ipid, text: 'x' }), undefined);
});

t.test('unquoted text only ever ends a command, and has a name', async (t) => {
  for (const { tools } of DIALECTS) {
    for (const [tool, syntax] of Object.entries(tools))
      t.notMatch(syntax?.ic ?? syntax ?? '', /\{text\}./s, tool);
    t.ok(COMMANDS.every(({ tool, asks }) => asks || !blanksOf(tools[tool] ?? '').includes('text')));
  }
});

t.test('times are read as minutes or as on a clock', async (t) => {
  const read = (time) => commandLines('{time}', { time })?.[0];
  t.same(['5', ' 1:30 ', '90', '1:00:00'].map(read), ['00:05:00', '00:01:30', '01:30:00', '01:00:00']);
  t.same(['0', '1:5', '24:00:00', '5m'].map(read), Array(4).fill(undefined));
});

t.test('our own host understands every command offered for it', async (t) => {
  const host = await quietHost(t, { settings: { moderator_password: 'hush' } });
  const moderator = await TestClient.join(host.address, 'Vesper');
  const other = await TestClient.join(host.address, 'Marlow');
  await moderator.command('/login hush');
  const answers = { id: String(other.id), number: '1', timer: '1', time: '5', side: 'pro', text: 'words' };
  const { tools, choices: words } = dialectOf('Assize');
  for (const { label, tool, choices } of COMMANDS) {
    for (const choice of choices?.flatMap(([it]) => words[it] ?? []) ?? ['-']) {
      const lines = typeof tools[tool] === 'string' ? commandLines(tools[tool], { ...answers, choice }) : [];
      for (const line of lines) t.notMatch(await moderator.command(line), /Usage|\/help/, label);
    }
  }
  t.match(await moderator.command('/no_such_thing'), /\/help/);
});

const tsuserver = (...rows) =>
  `People in this area: ${rows.length}\r\n=== Court ===\r\n[CR1]: [${rows.length} users][IDLE]\r\n${rows.join('\r\n')}`;

t.test('ids and IPIDs are read from a roll call', async (t) => {
  const roll = readRollCall(tsuserver('[CM] [0] Maya Fey (1): Ann', ' [4] Maya (Mystic) (12): Bo'));
  t.match(findInRoll(roll, { id: null, character: 'Maya' }), { id: 4, ipid: 12 });
  const kfo =
    '📍 Clients in [1] Court (users: 1) [IDLE] 📍\r\n\xa0\xa0◾ [CM][3] "Nick" (Phoenix) <def> (8): Cy';
  t.match(findInRoll(readRollCall(kfo), { id: 3, character: 'Phoenix' }), { ipid: 8 });
});

t.test('a name that poses as an IPID or a row yields no IPID', async (t) => {
  for (const showname of ['1): ', '1): \r\n [9] x']) {
    const roll = readRollCall(tsuserver(` [4] Maya (${showname}) (12): Bo`));
    t.equal(findInRoll(roll, { id: null, character: 'Maya' })?.ipid, undefined);
  }
});

t.test("another area's roll is asked for by KFO-Server's number for it", async (t) => {
  const ask = (place, ...names) =>
    rollCallCommand({ areas: names.map((name) => ({ name })), area: 1 }, place);
  t.equal(ask(1, 'Hall', 'Court'), '/getarea');
  t.equal(ask(0, 'Hall', 'Court'), '/getarea 0');
  t.equal(ask(2, '🌍[0] Main', 'Hall', 'Court'), '/getarea 1');
  t.equal(ask(2, '🌍[0] Main', '[0] Hall', '[7] Court'), '/getarea 7');
});
