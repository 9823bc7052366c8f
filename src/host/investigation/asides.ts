import type { Item, Line } from '../../case/case.js';
import { itemsNamed } from '../../case/explore.js';
import type { CasePlace } from '../../case/places.js';
import { plainText } from '../../content/markup.js';
import { asAside } from '../../protocol/aside.js';
import { trackPacket } from '../../protocol/track-packet.js';
import type { Player } from '../game/player.js';
import type { Stage } from '../troupe/stage.js';
import type { Investigation } from './investigation.js';

/** The stage as only one side sees it, in one place. Its lines reach neither the log nor anyone else's floor. */
export function asideStage(
  { troupe, grounds, sides }: Investigation,
  side: string,
  place: CasePlace,
  bringOut: (item: Item, line: Line) => void,
): Stage {
  const { area, value } = troupe;
  const audience = (): Player[] =>
    [...sides.playersOf(side), ...sides.overseers].filter((player) => grounds.placeOf(player) === place);
  const send: Stage['send'] = (...packets) => audience().forEach((player) => player.send(...packets));
  return {
    send,
    set(background, music) {
      if (background !== '') send({ type: 'BN', background, side: '' });
      if (music !== '') send(trackPacket(music));
    },
    follow(line) {
      for (const item of itemsNamed(value, [line.enters, line.shows])) bringOut(item, line);
    },
    speak(message) {
      const viewers = audience();
      area.speakTo(viewers, asAside(message));
      const to = viewers.map(({ id }) => id);
      grounds
        .floorOf(place)
        ?.enqueue({ type: 'botSay', name: message.character, text: plainText(message.text), to });
    },
    tip: (text) => audience().forEach((player) => player.tell(text)),
  };
}
