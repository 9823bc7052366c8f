import type { Visit } from '../../../client/visit/visit.js';
import { t } from '../../../common/i18n.js';
import type { Area } from '../../../court/session/areas.js';
import { currentHub, type Hub } from '../../../court/session/hubs.js';

/** A row of the area list. Hubs are drawn as areas are. */
export interface Place extends Area {
  readonly kind: 'area' | 'hub' | 'back';
  readonly here: boolean;
  /** Returns whether the player asked to move, and not only for another list. */
  open(): boolean;
}

const PLAIN = { players: null, status: '', manager: '', lock: 'free', here: false } as const;

function hubPlaces({ court, seat }: Visit, own: Hub): Place[] {
  const back = (): boolean => (seat.browsingHubs = false);
  const hubs = court.session.hubs.map(({ id, name, players }): Place => {
    const open = (): boolean => {
      if (id === own.id) return back();
      seat.enterHub(id);
      return true;
    };
    return { ...PLAIN, kind: 'hub', name, players, here: id === own.id, open };
  });
  return [{ ...PLAIN, kind: 'back', name: t('Back to the areas'), open: back }, ...hubs];
}

/** The areas, under a row for their hub if they have one; or the hubs, once that row has been opened. */
export function placesOf(visit: Visit): Place[] {
  const { seat, court } = visit;
  const hub = currentHub(court.session);
  if (hub && seat.browsingHubs) return hubPlaces(visit, hub);
  const places = court.session.areas.map((area, index): Place => {
    const here = index === court.session.area;
    const open = (): boolean => {
      if (!here) seat.move(area.name);
      return !here;
    };
    return { ...area, kind: 'area', here, open };
  });
  if (!hub) return places;
  const open = (): boolean => {
    seat.browseHubs();
    return false;
  };
  return [{ ...PLAIN, kind: 'hub', name: t('Hub: {name}', { name: hub.name }), open }, ...places.slice(1)];
}
