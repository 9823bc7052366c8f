/** What furniture does when it is stepped on or used. */
import { CATALOGUE, type FurnitureKind } from '../catalogue.js';
import { Refusal } from '../events.js';
import { facingTowards } from '../geometry.js';
import { playerOf, ticksIn, type Item, type Unit } from '../model.js';
import type { World } from '../world.js';

const ROLL_SECONDS = 1.5;
export const PRESSED_KINDS: readonly FurnitureKind[] = ['pressure_plate', 'guilty_plate', 'not_guilty_plate'];

export function installPlates(world: World): void {
  const { loop, items } = world;
  loop.on('walkedOn', (unit, item) => {
    if (PRESSED_KINDS.includes(item.kind)) items.setState(item, 1);
    else if (item.kind === 'colour_plate') items.setState(item, item.state + 1);
    else if (item.kind === 'tray') serve(world, unit, item);
  });
  loop.on('walkedOff', (_, item) => {
    if (PRESSED_KINDS.includes(item.kind)) items.setState(item, 0);
  });
}

/** Lamps and gates work from anywhere. For the rest, the unit walks over first. */
export function useItem(world: World, unit: Unit, item: Item): void {
  const { items, units, walking, loop } = world;
  const { use } = CATALOGUE[item.kind];
  if (!use) throw new Refusal('That does nothing when used.');
  if (use === 'toggle') {
    if (!items.setState(item, item.state + 1)) throw new Refusal('Someone is standing in the gate.');
    return;
  }
  walking.send(unit, item, {
    within: 1,
    arrive: () => {
      if (!items.all.has(item.id)) return;
      units.turn(units.bodyOf(unit), facingTowards(unit, item));
      if (use === 'switch') items.setState(item, item.state + 1);
      else if (use === 'roll') roll(world, item);
      else serve(world, unit, item);
    },
    fail: () =>
      loop.report({ type: 'refused', player: playerOf(unit.key), reason: 'You cannot get close enough.' }),
  });
}

/** Uses a piece or, if it has no use, steps on it. */
export function operate(world: World, unit: Unit, item: Item): void {
  const { use, surface } = CATALOGUE[item.kind];
  if (use && surface !== 'gate') useItem(world, unit, item);
  else if (surface !== 'blocked')
    world.walking.send(unit, item, { arrive: () => world.loop.signal('arrived', unit) });
}

function roll({ items, loop, random }: World, dice: Item): void {
  items.setState(dice, 0);
  loop.after(ticksIn(ROLL_SECONDS), () => items.setState(dice, random.between(1, 6)), `roll ${dice.id}`);
}

function serve({ units }: World, unit: Unit, source: Item): void {
  if (unit.kind !== 'pet') units.change(unit, { hand: source.value || 'tea' });
}
