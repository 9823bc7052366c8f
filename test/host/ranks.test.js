/** Every command against every rank. A command that /help lists and the table lacks fails the test. */
import t from 'tap';
import { Accounts } from '#assize/host/accounts/accounts';
import { ASSIZE } from '#assize/protocol/dialects/assize';
import { holdsPassword } from '#assize/protocol/dialects/secrets';
import { scratch } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';

/** In an area that has a CM. `muted` is a CM too, and `shared` gave `moderator_password`. */
const RANKS = ['muted', 'spectator', 'player', 'cm', 'junior', 'shared', 'admin'];

// ID is another player in the area.
const TABLE = `
  muted spectator player cm junior shared admin
  x x x x x x x  help | motd | about | area | getarea | getareas | mods | pos | switch Nobody | randomchar | charselect
  x x x x x x x  bg | bgs | currentmusic | doc | desc | timer 0 | jukebox | secrets | testimony | rollp | pw 0 password
  x x x x x x x  notecard | notecard_clear | notecard_check | loadtestimony | deletetestimony none | login | area_remove 0
  x x x x x x x  look | go
  . x x x x x x  pos def | pm ID hi | g hi | need hi | roll | coinflip | rollp 6 to ID | vote guilty
  . . x x x x x  play Unlisted.opus | evidence_swap 0 1 | notecard hi | testimony 1 | search it | talk | show it | hint
  . . . x x x x  cm ID | bg lobby | ambience | status rp | doc hi | cleardoc | timer 0 5m | desc hi | desc_clear | jury
  . . . x x x x  jukebox_skip | jukebox_toggle | trial stop | uncm ID | lock | spectatable | unlock | invite ID | uninvite ID
  . . . x x x x  area_kick 0 | forcepos def ID | evidence_mod everyone | subtheme | setpw | slowmode off | area_create 0
  . . . x x x x  examine | update | add | delete | testimony_swap 1 1 | savetestimony a | loadtestimony none | pause
  . . . x x x x  testimony_continue | testimony_clear | testify | notecard_reveal | finds | grant def | hint def | limit 5m | proceed
  . . . x x x x  enlist def ID
  . . . . x x x  kick 0 | mute 0 | unmute 0 | bans | m hi | slowmode off all | log | logsearch hi | history ID | modcalls | more
  . . . . x x x  changepass short | logout
  . . . . . x x  ban 0 1m | unban 0 | announce hi | notice hi | abandoned | filter | lockdown off | reload
  . . . . . . x  adduser a short | removeuser nobody | setrole nobody junior | resetpass a short | listusers
  . . . . . . x  changepass short nobody
`;

const [heading, ...lines] = TABLE.trim().split('\n');
const ROWS = lines.flatMap((line) => {
  const [marks, commands] = line.trim().split('  ');
  return commands
    .split(' | ')
    .map((command) => ({ command, allowed: marks.split(' ').map((mark) => mark === 'x') }));
});
const DENIED = /^(Only .* may do that|A moderator has muted you|Spectators only watch)/m;
/** These change the rank or the state that the others need, so they come last. */
const LAST = ['randomchar', 'charselect', 'logout'];

const stateFolder = await scratch(t);
const accounts = new Accounts(stateFolder, () => {});
await Promise.all(['junior', 'admin'].map((role) => accounts.add(role, 'password', role)));
t.same(heading.split(' '), RANKS);

async function seat(t, rank) {
  const areas = [{ name: 'Foyer' }, { name: 'Court', trial: 'trial.toml' }];
  const { address } = await quietHost(t, { stateFolder, settings: { areas, moderator_password: 'x' } });
  const [owner, other, me] = await Promise.all([1, 2, 3].map(() => TestClient.join(address)));
  for (const client of [owner, other, me]) await client.command('/area Court');
  await owner.command('/login x');
  await owner.command('/cm');
  if (rank !== 'spectator') await me.pick('Vesper');
  for (const line of ['/trial stop', '/jukebox_toggle', '/randomchar', '/testify Title'])
    await owner.command(line);
  await owner.answerTo(owner.line('One', { side: 'wit' }));
  await owner.command('/examine');
  if (rank === 'cm' || rank === 'muted') await owner.command(`/cm ${me.id}`);
  if (rank === 'muted') await owner.command(`/mute ${me.id}`);
  if (rank === 'shared') await me.command('/login x');
  if (rank === 'junior' || rank === 'admin') await me.command(`/login ${rank} password`);
  return { me, other };
}

for (const [column, rank] of RANKS.entries()) {
  await t.test(rank, async (t) => {
    const { me, other } = await seat(t, rank);
    if (rank === 'admin') {
      const listed = (await me.command('/help')).match(/(?<=^\/)\w+/gm);
      const names = (rows) => [...new Set(rows)].sort();
      t.same(names(ROWS.map(({ command }) => command.split(' ')[0])), names(listed), 'the table is whole');
      const suggested = ASSIZE.commands.flatMap(([all]) => all.split(' '));
      t.same(names(suggested), names(listed), 'the client suggests each, and no other');
      for (const name of listed) {
        const [usage] = (await me.command(`/help ${name}`)).split(': ');
        if (usage.includes('password')) t.ok(holdsPassword(`/${name} secret`), `/${name} is masked`);
      }
    }
    const wrong = [];
    const late = ({ command }) => LAST.indexOf(command);
    for (const { command, allowed } of ROWS.toSorted((a, b) => late(a) - late(b))) {
      const answer = await me.command(`/${command.replace('ID', other.id)}`);
      if (DENIED.test(answer) === allowed[column] || /host failed|There is no \//.test(answer))
        wrong.push(`/${command}: ${answer}`);
    }
    t.same(wrong, []);
  });
}
