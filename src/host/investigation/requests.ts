import { isBarred, type Thing, thingsOf } from '../../case/places.js';
import type { FloorCommand } from '../../room/commands.js';
import type { Player } from '../game/player.js';
import { refuse } from '../problems.js';
import type { Investigation } from './investigation.js';
import { go } from './moving.js';
import { askForHint, grant, hint, proceed, setLimit } from './oversight.js';
import { search } from './searching.js';
import { show, talk, witnessCalled } from './talking.js';

/** Carries out a request from the floor, and says whether it was the investigation's. */
export function takeRequest(inquiry: Investigation, player: Player, request: FloorCommand): boolean {
  const thing = (id: number): Thing | undefined => thingsOf(inquiry.placeOf(player))[id - 1];
  switch (request.type) {
    case 'use': {
      // The room would swing any gate open.
      const gate = thing(request.item);
      if (!gate || !isBarred(gate)) return false;
      search(inquiry, player, gate);
      break;
    }
    case 'search':
      search(inquiry, player, thing(request.thing) ?? refuse('You see no such thing here.'));
      break;
    case 'talk':
      talk(inquiry, player, witnessCalled(inquiry, player, request.witness), request.topic);
      break;
    case 'show':
      show(inquiry, player, witnessCalled(inquiry, player, request.witness), request.evidence);
      break;
    case 'go':
      go(inquiry, player, request.place);
      break;
    case 'hint':
      if (request.side === undefined) askForHint(inquiry, player);
      else hint(inquiry, player, request.side, request.text);
      break;
    case 'grant':
      grant(inquiry, player, request.side, request.clue);
      break;
    case 'limit':
      setLimit(inquiry, player, request.seconds);
      break;
    case 'proceed':
      proceed(inquiry, player);
      break;
    default:
      return false;
  }
  return true;
}
