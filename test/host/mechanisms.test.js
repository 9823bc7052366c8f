import t from 'tap';
import { checkCase } from '#assize/case/checks';
import { readCase } from '#assize/case/file';
import { quietHost, TestClient } from '../support/host.js';
import { hurryTicks, staging, told, type, typed } from '../support/investigation.js';
import { FloorView } from './support.js';

hurryTicks();

const CORRIDOR = '0000000\\n00xxxxx';
const ISLAND = '000x000\\n00xxxxx';

/** The chest is at the far end. `pieces` lie on the way, or by the entry at 1, 1. */
const vault = ({ floor = CORRIDOR, pieces = [], rules = [], chest = '' }) => `pace = 0
evidence = [{ name = "Gold" }]
scenes = [{ places = ["Vault"], needs = ["Gold"] }]
[[places]]
name = "Vault"
heightmap = "${floor}"
furniture = [{ kind = "crate", x = 6, y = 0, name = "Chest", clue = "Gold"${chest} }, ${pieces.join(', ')}]
wired = [${rules.join(', ')}]
`;
const piece = (kind, x, y, label, more = '') =>
  `{ kind = "${kind}", x = ${x}, y = ${y}, name = "${label}", label = "${label}"${more} }`;
const rule = (trigger, effect, more = '') => `{ trigger = { ${trigger} }, effects = [{ ${effect} }]${more} }`;

const pad = (x, name) => `{ kind = "teleport", x = ${x}, y = 0, name = "${name}", label = "pad" }`;
const LEVER = piece('lever', 1, 1, 'Lever');
const PULLED = 'type = "state", item = "Lever"';
const SHELF = piece('bookcase', 3, 0, 'Shelf');
const ALCOVE = '0000000\\n00x0xxx';
const SLIDE = 'type = "move", item = "Shelf", towards = "south"';
const TRAP = [piece('rug', 3, 0, 'Trap'), piece('rug', 0, 1, 'Pit')];
const FALL = ['type = "step_on", item = "Trap"', 'type = "teleport", item = "Pit"'];
const HOOK = piece('coat_stand', 1, 1, 'Hook', ', gives = "Key"');

const hasSlid = ({ room }) => [...room.items.values()].some(({ label, y }) => label === 'Shelf' && y === 1);
const holds = ({ me }) => me.hand !== '';

/** Each comes with what a plain AO2 client does before it searches the chest, and the sign that it worked. */
const WINNABLE = {
  teleports: [
    { floor: ISLAND, pieces: [pad(2, 'Near'), pad(4, 'Far')] },
    '/search Near',
    ({ me }) => me.x > 3,
  ],
  'a lever that moves a shelf': [
    { floor: ALCOVE, pieces: [LEVER, SHELF], rules: [rule(PULLED, SLIDE)] },
    '/search Lever',
    hasSlid,
  ],
  'a keyword and a delay': [
    {
      floor: ALCOVE,
      pieces: [SHELF],
      rules: [rule('type = "say", keyword = "sesame"', `${SLIDE}, delay = 9`)],
    },
    'Open, sesame!',
    hasSlid,
  ],
  'an urn': [
    { pieces: [piece('urn', 1, 1, 'Urn', ', value = "tea"')], chest: ', holding = "Tea"' },
    '/search Urn',
    holds,
  ],
  'a trap that spares whoever has the key': [
    {
      pieces: [...TRAP, HOOK],
      rules: [rule(...FALL, ', conditions = [{ type = "holding", hand = "key", not = true }]')],
    },
    '/search Hook',
    holds,
  ],
};

const problemsOf = (place) =>
  checkCase(readCase(vault(place)))
    .map(({ message }) => message)
    .join('\n');

async function inVault(t, place) {
  const { address } = await quietHost(t, await staging(t, vault(place)));
  const me = await TestClient.join(address, 'Vesper');
  await told(me, /^Vault/);
  return me;
}

const searchChest = (me) => typed(me, '/search Chest', /^Chest|cannot get close/);

for (const [name, [place, deed, worked]] of Object.entries(WINNABLE)) {
  await t.test(`with ${name}, the check passes and plain packets win`, async (t) => {
    t.equal(problemsOf(place), '');
    const me = await inVault(t, place);
    t.match(await searchChest(me), /cannot get close|Nothing here/);
    const view = await FloorView.of(me);
    if (deed.startsWith('/')) type(me, deed);
    else me.say(deed);
    await view.until(() => worked(view));
    await searchChest(me);
    t.ok(await me.hear('Found: Gold'));
  });
}

await t.test('the check sees what a mechanism takes away', async (t) => {
  const noWay = /"Gold" cannot be reached: nobody can walk up to Chest/;
  t.match(problemsOf({ pieces: TRAP, rules: [rule(...FALL)] }), noWay, 'a trap on the only way');
  t.match(problemsOf({ floor: ISLAND, pieces: [pad(2, 'Near')] }), noWay, 'a teleport with no partner');
  const blocked = rule('type = "enter"', 'type = "move", item = "Shelf", towards = "north"');
  t.match(problemsOf({ floor: ALCOVE, pieces: [piece('bookcase', 3, 1, 'Shelf')], rules: [blocked] }), noWay);
  t.match(
    problemsOf({ pieces: [HOOK, piece('tray', 3, 0, 'Tray')], chest: ', holding = "Key"' }),
    'nobody gets to Chest with "Key" still in hand',
  );
});

await t.test('going to the place again undoes a dead end', async (t) => {
  const shut = rule(PULLED, 'type = "move", item = "Shelf", towards = "north"');
  const noted = rule(PULLED, 'type = "message", text = "It slides shut."');
  const me = await inVault(t, {
    floor: ALCOVE,
    pieces: [LEVER, piece('bookcase', 3, 1, 'Shelf')],
    rules: [shut, noted],
  });
  await typed(me, '/search Lever', /It slides shut/);
  t.match(await searchChest(me), '/go Vault takes you back');
  await typed(me, '/go Vault', /^Vault/);
  t.match(await searchChest(me), /There is something here/);
});
