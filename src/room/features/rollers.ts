import { footprint } from '../catalogue.js';
import { ahead } from '../geometry.js';
import type { Feature } from '../loop.js';
import type { Item, Unit } from '../model.js';
import { topOf } from '../surfaces.js';
import type { World } from '../world.js';

/** Every few ticks, each roller carries its stack and a standing player one tile. Nothing moves twice. */
export function rollers(world: World): Feature {
  const period = world.definition.roller_ticks;
  const running = (): Item[] => (period < 0 ? [] : world.items.where((item) => item.kind === 'roller'));
  return {
    name: 'rollers',
    isAtRest: () => running().length === 0,
    cycle() {
      if (world.loop.tick % Math.max(1, period) !== 0) return;
      const moved = new Set<Item | Unit>();
      for (const roller of running()) {
        if (!world.units.at(ahead(roller, roller.facing))) carry(world, roller, moved);
      }
    },
  };
}

function carry({ surfaces, items, units, walking }: World, roller: Item, moved: Set<Item | Unit>): void {
  const target = ahead(roller, roller.facing);
  const belt = topOf(roller);
  const load = surfaces.stack(roller).filter((item) => item.z >= belt);
  const passenger = units.at(roller);
  const passengerZ = passenger?.z ?? 0;

  const [base] = load;
  if (base) {
    if (load.some((item) => moved.has(item) || item.kind === 'roller' || footprint(item).length > 1)) return;
    const z = items.landing({ ...base, ...target });
    if (typeof z === 'string' || z > belt) return;
    const drop = base.z - z;
    for (const item of load) {
      items.move(item, target, item.z - drop);
      moved.add(item);
    }
  }

  if (passenger?.kind !== 'player' || passengerZ < belt || moved.has(passenger)) return;
  const berth = units.berthAt(target, passengerZ);
  if (!berth || berth.surface.z > passengerZ || walking.destinationOf(passenger)) return;
  units.put(passenger, berth, passenger.facing);
  moved.add(passenger);
}
