/** Pads that share a label are a pair. A pad whose value names an area leads to its namesake there. */
import { ahead } from '../geometry.js';
import { playerOf, type Item, type Unit } from '../model.js';
import type { World } from '../world.js';

const GLOW_TICKS = 2;

export function installTeleports(world: World): void {
  const { loop, units } = world;
  loop.on('arrived', (unit) => {
    const pad = units.itemUnder(unit);
    if (pad?.kind !== 'teleport') return;
    glow(world, pad);
    loop.after(1, () => cross(world, unit, pad), `teleport ${unit.key}`);
  });
}

/** Puts a unit on the pad with this label, or beside it if it is taken, and walks it off. */
export function arriveByTeleport(world: World, unit: Unit, label: string, origin?: Item): boolean {
  const { items, units, loop, walking } = world;
  const [pad] = items.where((item) => item.kind === 'teleport' && item.label === label && item !== origin);
  const berth = pad && (units.berthAt(pad, pad.z) ?? units.berthNear(pad));
  if (!berth) return false;
  walking.stop(unit);
  units.put(units.bodyOf(unit), berth, pad.facing);
  glow(world, pad);
  loop.after(1, () => stepOff(world, unit, pad), `teleport ${unit.key}`);
  return true;
}

function cross(world: World, unit: Unit, pad: Item): void {
  const { loop } = world;
  if (!isWaitingOn(world, unit, pad)) return;
  const player = playerOf(unit.key);
  if (pad.value !== '') loop.report({ type: 'teleport', player, area: pad.value, pad: pad.label });
  else if (arriveByTeleport(world, unit, pad.label, pad)) return;
  else loop.report({ type: 'refused', player, reason: 'This teleport has no partner to go to.' });
  // Whoever is still here by then was turned away, and must not block the pad.
  loop.after(GLOW_TICKS, () => stepOff(world, unit, pad), `teleport ${unit.key}`);
}

function stepOff(world: World, unit: Unit, pad: Item): void {
  if (!isWaitingOn(world, unit, pad)) return;
  const exit = world.units.berthAt(ahead(pad, pad.facing)) ?? world.units.berthNear(pad);
  if (exit) world.walking.send(unit, exit);
}

function isWaitingOn({ units, walking }: World, unit: Unit, pad: Item): boolean {
  return units.isHere(unit) && units.itemUnder(unit) === pad && !walking.destinationOf(unit);
}

function glow({ items, loop }: World, pad: Item): void {
  items.setState(pad, 1);
  loop.after(GLOW_TICKS, () => items.setState(pad, 0), `glow ${pad.id}`);
}
