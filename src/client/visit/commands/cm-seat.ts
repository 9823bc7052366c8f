import type { Clock } from '../../../common/clock.js';
import type { Area } from '../../../court/session/areas.js';
import type { SessionState } from '../../../court/session/state.js';
import type { CourtModel } from '../court-model.js';
import type { Link } from '../link/link.js';
import type { OocChat } from '../speaking/ooc-chat.js';

/** A seat that comes free later than this is no longer the one that was dropped. */
const CLAIM_MS = 5 * 60_000;

/** The areas of which the player is a CM. Servers list one as `[3] Name`, or as `Name (3)`. */
export function managedAreas({ areas, playerId, dialect, characters, charId, area }: SessionState): Area[] {
  if (!dialect.givesPlayerId) {
    // A character is one player's within an area, and such a server drops a CM who leaves.
    const own = `, ${characters[charId ?? -1]?.name} (`;
    return areas.filter(({ manager }, place) => place === area && `, ${manager}`.includes(own));
  }
  const own = new RegExp(`\\[${playerId}\\]|\\(${playerId}\\)(?:,|$)`);
  return areas.filter(({ manager }) => own.test(manager));
}

/** Whether the player is a CM of the area that they are in, or a moderator. */
export function isInCharge(session: SessionState): boolean {
  const here = session.areas[session.area];
  return session.auth === 'logged-in' || managedAreas(session).some((area) => area === here);
}

/** After a drop, asks once for the CM seat that the player had, when they are back and nobody holds it. */
export function reclaimCmSeat(court: CourtModel, link: Link, ooc: OocChat, clock: Clock): void {
  let lost: { readonly area: string; readonly until: number } | undefined;
  let wasOnline = false;
  let seated = false;
  const here = (): Area | undefined => court.session.areas[court.session.area];
  const holds = (): boolean => managedAreas(court.session).some((area) => area === here());
  const ask = (): void => {
    const area = here();
    if (!lost || !seated || area?.name !== lost.area) return;
    const due = clock.now() < lost.until;
    if (due && area.manager === '') ooc.run(['/cm']);
    // A server lists the dropped connection as the CM until it notices that it is dead.
    else if (due && !holds()) return;
    lost = undefined;
  };

  court.events.on('link', () => {
    if (wasOnline && holds()) lost = { area: here()?.name ?? '', until: clock.now() + CLAIM_MS };
    wasOnline = link.online;
    seated = false;
  });
  court.events.on('character', () => {
    if (!lost) return;
    link.afterAnswers(() => {
      seated = true;
      ask();
    });
  });
  court.events.on('packet', ({ type }) => {
    if (type === 'ARUP') ask();
  });
}
