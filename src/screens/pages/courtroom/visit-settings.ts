import { schema } from '../../../client/settings/schema.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { stageSettings } from '../../shared/stage/stage-settings.js';

/** Even with no limit set, a flood must not queue for ever. This many take about an hour to play. */
const MOST_WAITING = 1000;

/** Keeps a visit as the settings say, until the function that it returns is called. */
export function followSettings({
  services: { settings },
  visit,
}: ServerParts<'visit' | 'settings'>): () => void {
  const { court, link } = visit;
  const { player } = schema;
  const stops = [
    settings.follow(stageSettings, (chosen) => {
      court.stage.settings = { ...chosen, backlogLimit: chosen.backlogLimit || MOST_WAITING };
    }),
    settings.follow(
      (it) => it.get(player.callwords),
      (words) => (court.logs.callwords = words),
    ),
    settings.follow(
      (it) => it.get(player.oocName),
      (name) => (visit.ooc.name = name),
    ),
    settings.follow(
      (it) => it.get(player.showname),
      (showname) => visit.speech.edit({ showname }),
    ),
    settings.follow(
      (it) => ({ pre: it.get(player.keepPre), effect: it.get(player.keepEffect) }),
      (keeps) => (visit.speech.keeps = keeps),
    ),
    settings.follow(
      (it) => it.get(player.reconnect),
      (wanted) => (link.reconnects = wanted),
    ),
  ];
  return () => stops.forEach((stop) => stop());
}
