// What a click on the floor of a place does, tool by tool.
import { sameName } from '../../../../case/names.js';
import { newDoor, newPiece, newTile, newWitness } from '../../../../case/place-edit.js';
import type { CasePlace } from '../../../../case/places.js';
import { eraseTile, layTile } from '../../../../client/cases/editing/floor-edits.js';
import { msg, t } from '../../../../common/i18n.js';
import type { FurnitureKind } from '../../../../room/catalogue.js';
import type { Flooring } from '../../../../room/decor.js';
import { type Compass, COMPASS, type Point, samePlace } from '../../../../room/geometry.js';
import { type Icon, icons } from '../../../../ui/icons.js';
import { addRole } from '../cast.js';
import type { Desk } from '../desk.js';
import { pickCharacter } from '../pickers.js';
import { unusedName } from '../roster.js';
import { type Fixture, fixturesOf, floorOf, isFurniture, rearrange, withFixture } from './parts.js';

/** Each has a name, an icon and what to do with it. */
export const TOOLS = {
  select: [msg('Select'), icons.search, msg('Click something to describe it.')],
  furnish: [msg('Furniture'), icons.briefcase, msg('Choose a piece, and click a tile. R turns it.')],
  lay: [msg('Lay floor'), icons.floor, msg('Click or drag to lay tiles, also beyond the near edges.')],
  erase: [msg('Erase floor'), icons.minus, msg('Click or drag over empty tiles.')],
  tile: [msg('Spot to search'), icons.eye, msg('Click the tile that can be searched.')],
  witness: [msg('Witness'), icons.user, msg('Click where the witness stands.')],
  door: [msg('Door'), icons.door, msg('Click the tile that leads to another place.')],
  entry: [msg('Entrance'), icons.star, msg('Click where players appear.')],
} as const satisfies Record<string, readonly [string, Icon, string]>;

export type Tool = keyof typeof TOOLS;

export const turned = (facing: Compass): Compass =>
  COMPASS[(COMPASS.indexOf(facing) + 2) % COMPASS.length] ?? facing;

/** The tool in the author's hand, and how it is set. */
export class Toolbox {
  tool: Tool = 'select';
  kind: FurnitureKind = 'chair';
  facing: Compass = 'south';
  level = 0;
  /** Undefined is the place's own. */
  flooring: Flooring | undefined;
  /** Whether the next click puts down what is selected. */
  moving = false;
  /** Why the last click did nothing. */
  refusal = '';

  constructor(private readonly desk: Desk) {}

  get paints(): boolean {
    return this.tool === 'lay' || this.tool === 'erase';
  }

  take(tool: Tool): void {
    [this.tool, this.moving, this.refusal] = [tool, false, ''];
  }

  /** A stroke is one step to undo. */
  paint(place: CasePlace, tile: Point): void {
    const { desk, level, flooring = place.flooring } = this;
    const next = this.tool === 'lay' ? layTile(place, tile, level, flooring) : eraseTile(place, tile);
    desk.editor.typing(this.tool, () => (this.refusal = rearrange(desk, place, next)));
  }

  /** `piece` is the index of the furniture that was pointed at. */
  click(place: CasePlace, { x, y }: Point, piece: number | undefined, chosen: Fixture | undefined): void {
    const { desk, tool, kind, facing } = this;
    const tile = { x, y };
    if (this.moving && chosen) this.#put(place, { ...chosen, ...tile });
    else if (tool === 'furnish') this.#put(place, newPiece({ ...tile, kind, facing }));
    else if (tool === 'tile')
      this.#put(place, newTile({ ...tile, name: unusedName(place.tiles, t('New spot')) }));
    else if (tool === 'witness') this.#putWitness(place, tile);
    else if (tool === 'door') this.#putDoor(place, tile);
    else if (tool === 'entry') this.refusal = rearrange(desk, place, { ...place, ...tile });
    else {
      // Further clicks on one tile go through all that is on it.
      const here = [
        ...new Set(
          [
            place.furniture[piece ?? -1] ?? [],
            fixturesOf(place).filter((one) => samePlace(one, tile)),
          ].flat(),
        ),
      ];
      desk.editor.go(here[(here.findIndex((one) => one === chosen) + 1) % here.length]?.id ?? floorOf(place));
    }
  }

  /** Furniture is put down piece after piece. Anything else is then described. */
  #put(place: CasePlace, part: Fixture): void {
    const { desk, moving } = this;
    this.refusal = rearrange(desk, place, withFixture(place, part), part.id);
    if (this.refusal !== '' || (isFurniture(part) && !moving)) return;
    this.take('select');
    if (!moving) desk.go(part.id);
  }

  #putWitness(place: CasePlace, tile: Point): void {
    const { desk } = this;
    const { cast, counsel } = desk.editor.value;
    const taken = [counsel, ...place.witnesses.map(({ who }) => who)];
    const free = cast.find(({ name }) => !taken.some((one) => sameName(one, name)));
    const put = (who: string): void => this.#put(place, newWitness({ ...tile, who }));
    if (free) put(free.name);
    else pickCharacter(desk, '', (folder) => put(addRole(desk, folder).name));
  }

  #putDoor(place: CasePlace, tile: Point): void {
    const others = this.desk.editor.value.places.filter((other) => other !== place);
    const to = others.find(({ name }) => !place.doors.some((door) => sameName(door.to, name))) ?? others[0];
    if (to) this.#put(place, newDoor({ ...tile, to: to.name }));
    else this.refusal = t('Add a second place first, for the door to lead to.');
  }
}
