import { t } from '../../../common/i18n.js';
import { CATALOGUE } from '../../../room/catalogue.js';
import type { FloorCommand, PetOrder } from '../../../room/commands.js';
import { distance, samePlace, type Point } from '../../../room/geometry.js';
import type { Mirror } from '../../../room/mirror.js';
import { NOBODY, type Unit } from '../../../room/model.js';
import type { MenuItem } from '../../../ui/widgets/menu.js';
import { sideName } from '../../shared/stage/names.js';
import type { FloorModel } from './floor-model.js';
import { furnitureName } from './names.js';

export type Send = (command: FloorCommand) => void;

const NEARBY = 4;
const MOST_ROWS = 10;

/** What can be done from the floor besides walking. All of it is in menus, so the keyboard reaches it too. */
export class Menus {
  constructor(
    private readonly model: FloorModel,
    private readonly send: Send,
    private readonly adopt: () => void,
  ) {}

  forPet(pet: Unit): MenuItem[] {
    const { me, you, canEdit } = this.model;
    if (me?.mount === pet.key) return [this.#item(t('Get down'), { type: 'dismount' })];
    const order = (label: string, order: PetOrder, more: Partial<MenuItem> = {}): MenuItem => {
      return { ...this.#item(label, { type: 'order', pet: pet.key, order }), ...more };
    };
    const isHorse = pet.figure === 'horse';
    const keeper = pet.owner === you || canEdit;
    const tack = [
      order(t('Saddle'), pet.saddle ? 'unsaddle' : 'saddle', { checked: pet.saddle, separated: true }),
      order(t('Anyone may ride'), pet.publicRide ? 'unshare' : 'share', { checked: pet.publicRide }),
    ];
    return [
      ...(isHorse ? [this.#item(t('Ride {name}', { name: pet.name }), { type: 'ride', pet: pet.key })] : []),
      order(t('Follow me'), 'follow'),
      order(t('Come here'), 'come'),
      order(t('Sit'), 'sit'),
      order(t('Stay'), 'stay'),
      order(t('Speak'), 'speak'),
      order(t('Roam'), 'free'),
      ...(keeper && isHorse ? tack : []),
      ...(keeper ? [order(t('Send away for good'), 'dismiss', { danger: true, separated: true })] : []),
    ];
  }

  places({ layout, units }: Mirror): MenuItem[] {
    const taken = [...units.values()].filter((unit) => unit.key !== this.model.you);
    const free = layout.spots.filter((spot) => !taken.some((unit) => samePlace(unit, spot)));
    const sides = free.filter((spot, index) => free.findIndex(({ side }) => side === spot.side) === index);
    return [
      ...sides.map(({ side, x, y }) => this.#item(sideName(side), { type: 'walk', x, y })),
      ...layout.doors.map(({ area, x, y }, index) => ({
        ...this.#item(t('Door to {area}', { area }), { type: 'walk', x, y }),
        separated: index === 0,
      })),
    ];
  }

  actions(mirror: Mirror, openPet: (pet: Unit) => void): MenuItem[] {
    const { me } = this.model;
    const near = <T extends Point>(things: Iterable<T>): T[] =>
      me ? [...things].filter((thing) => distance(me, thing) <= NEARBY).slice(0, MOST_ROWS) : [];
    const items = [...mirror.items.values()];
    const usable = near(items.filter((item) => CATALOGUE[item.kind].use));
    const pets = near([...mirror.units.values()].filter((unit) => unit.kind === 'pet'));
    const has = (kind: string): boolean => items.some((item) => item.kind === kind);
    const idle = mirror.game?.winner !== null;
    const rows: (MenuItem | false)[] = [
      me !== undefined && me.mount !== NOBODY && this.#item(t('Get down'), { type: 'dismount' }),
      me !== undefined &&
        me.hand !== '' &&
        this.#item(t('Put down the {thing}', { thing: me.hand }), { type: 'drop' }),
      ...usable.map((item) =>
        this.#item(t('Use: {thing}', { thing: furnitureName(item.kind) }), { type: 'use', item: item.id }),
      ),
      ...pets.map((pet) => ({ label: `${pet.name}…`, run: () => openPet(pet) })),
      idle && has('guilty_plate') && this.#item(t('Call a jury vote'), { type: 'play', game: 'jury' }),
      idle && has('team_plate') && this.#item(t('Start a team match'), { type: 'play', game: 'points' }),
      {
        label: t('Adopt a pet…'),
        disabled: !me,
        run: this.adopt,
      },
    ];
    return rows.filter((row) => row !== false);
  }

  #item(label: string, command: FloorCommand): MenuItem {
    return { label, run: () => this.send(command) };
  }
}
