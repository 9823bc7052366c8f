import { isHeading, STOP_TRACK } from '../../protocol/shared-packets.js';
import { CHANNEL } from '../../protocol/track-packet.js';
import { foldCase } from '../base/fold-case.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import type { Court } from './court.js';
import type { Player } from './player.js';
import { honestName, tidyName } from './pretence.js';
import { requireParticipant, requireWithin } from './rights.js';

/** Plays a track from the list. CMs may also play an unlisted file or a URL, which every listener's client fetches. */
export function playTrack(
  court: Court,
  player: Player,
  name: string,
  details: { showname?: string; effects?: number; channel?: number },
): void {
  const { area } = player;
  requireParticipant(player);
  requireWithin(LIMITS.oocText, 'A track name', name);
  const showname = honestName(court, player, 'A showname', details.showname ?? player.showname);
  const listed = name === STOP_TRACK ? name : findListed(court.catalog.music, name);
  if (listed === undefined && !area.isManagedBy(player))
    refuse(`"${name}" is neither an area nor in the music list.`);
  player.pace('music');
  const track = listed !== undefined && isHeading(listed) ? STOP_TRACK : (listed ?? tidyName(name));
  if (area.jukeboxOn && (details.channel ?? CHANNEL.music) === CHANNEL.music) {
    request(court, player, track);
    return;
  }
  area.play(track, { ...details, showname, charId: player.charId });
  court.minutes.note(area, 'event', `played ${track}`, { by: player });
}

function request(court: Court, player: Player, track: string): void {
  const { area, key, label: who } = player;
  if (track === STOP_TRACK) {
    area.jukebox.withdraw(key);
    player.tell('You have no track in the jukebox now. /jukebox_toggle turns it off.');
    return;
  }
  area.announce(`${who} put ${track} in the jukebox.`);
  area.jukebox.add({ key, who, track, length: court.turnLength(track) });
}

function findListed(music: readonly string[], name: string): string | undefined {
  const wanted = foldCase(name);
  return music.includes(name) ? name : music.find((entry) => foldCase(entry) === wanted);
}
