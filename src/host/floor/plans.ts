import { join, resolve } from 'node:path';
import { parseRoom, type RoomDefinition } from '../../room/definition.js';
import { courtroomPlan } from '../../room/plans/courtroom.js';
import { lobbyPlan } from '../../room/plans/lobby.js';
import { plainPlan } from '../../room/plans/plain.js';
import { DataError } from '../../room/schema.js';
import { SETTINGS_FILE } from '../config/settings.js';
import { readToml } from '../config/toml.js';
import { SetupError } from '../problems.js';

const BUILT_IN = new Map([
  ['courtroom', courtroomPlan],
  ['lobby', lobbyPlan],
  ['plain', plainPlan],
]);

/** The floor of the area at `index` among `areas`: a built-in plan, or a room file relative to `folder`. */
export async function loadPlan(
  folder: string,
  areas: readonly string[],
  index: number,
  floor: string,
): Promise<RoomDefinition> {
  const builtIn = BUILT_IN.get(floor.toLowerCase());
  if (builtIn) return parseRoom(builtIn(neighboursOf(areas, index)));
  if (!/\.toml$/i.test(floor)) {
    const choices = [...BUILT_IN.keys()].join(', ');
    throw new SetupError(
      `${join(folder, SETTINGS_FILE)}: areas[${index + 1}].floor: must be ${choices} or a .toml file`,
    );
  }
  const file = resolve(folder, floor);
  try {
    const plan = parseRoom(await readToml(file));
    // A traveller appears at the door that names the area they left, so it must be spelt as that area is.
    const doors = plan.doors.map((door) => {
      const beyond = areas.find((name) => name.toLowerCase() === door.area.toLowerCase());
      if (!beyond) throw new DataError('doors', `there is no area "${door.area}"`);
      return { ...door, area: beyond };
    });
    return { ...plan, doors };
  } catch (error) {
    throw error instanceof DataError ? new SetupError(`${file}: ${error.message}`) : error;
  }
}

/** The first area, then the nearest in the list, so that a few doors a room join them all. */
function neighboursOf(areas: readonly string[], index: number): string[] {
  const distance = (other: number): number => (other === 0 ? 0 : Math.abs(other - index));
  return [...areas.entries()]
    .filter(([other]) => other !== index)
    .sort(([a], [b]) => distance(a) - distance(b))
    .map(([, name]) => name);
}
