// What can be searched or spoken to: on the floor, and as rows of a menu.
import type { CasePlay } from '../../../../client/visit/floor/case-play.js';
import { t } from '../../../../common/i18n.js';
import type { InvestigationState } from '../../../../room/case-messages.js';
import { CATALOGUE } from '../../../../room/catalogue.js';
import { samePlace, type Point } from '../../../../room/geometry.js';
import type { Item, Unit } from '../../../../room/model.js';
import { icons } from '../../../../ui/icons.js';
import type { MenuItem } from '../../../../ui/widgets/menu.js';
import { thingName } from '../names.js';

export type Thing = InvestigationState['things'][number];

interface Pointed {
  readonly tile: Point;
  readonly item?: Item | undefined;
  readonly unit?: Unit;
}

export function searchItem(play: CasePlay, { id, searched }: Thing, label: string): MenuItem {
  return { label, checked: searched || undefined, run: () => play.ask({ type: 'search', thing: id }) };
}

export function talkItem(play: CasePlay, witness: string, label: string): MenuItem {
  return { label, icon: icons.chat, run: () => play.ask({ type: 'talk', witness }) };
}

export function goItem(play: CasePlay, place: string): MenuItem {
  return { label: place, icon: icons.door, run: () => play.ask({ type: 'go', place }) };
}

function thingAt({ investigation }: CasePlay, { tile, item }: Pointed): Thing | undefined {
  const things = investigation?.things ?? [];
  const underfoot = !item || CATALOGUE[item.kind].surface === 'open';
  return (
    things.find((thing) => thing.item === item?.id) ??
    (underfoot ? things.find((thing) => thing.item === 0 && samePlace(thing, tile)) : undefined)
  );
}

/** What the investigation offers for a figure, a piece or a tile. */
export function leadAt(play: CasePlay, pointed: Pointed): MenuItem | undefined {
  const { unit } = pointed;
  if (unit) {
    const isWitness = unit.kind === 'bot' && play.investigation?.witnesses.includes(unit.name);
    return isWitness ? talkItem(play, unit.name, t('Talk to {name}', { name: unit.name })) : undefined;
  }
  const thing = thingAt(play, pointed);
  return thing && searchItem(play, thing, t('Search: {thing}', { thing: thingName(thing.name) }));
}

/** Once it has been searched, a click on what can be walked on, sat on or used does that instead. */
export function leadClicked(play: CasePlay, pointed: Pointed): MenuItem | undefined {
  const lead = leadAt(play, pointed);
  const { item } = pointed;
  const spec = item && CATALOGUE[item.kind];
  const inert = spec?.surface === 'gate' ? item?.state === 0 : spec?.surface === 'blocked' && !spec.use;
  return lead?.checked && !inert ? undefined : lead;
}
