import type { CourtModel } from '../../../client/visit/court-model.js';
import type { Unit } from '../../../room/model.js';

/** Whoever has the stage. */
export interface Speaker {
  is(unit: Unit): boolean;
  /** How much of their line has been said, or undefined before and after the words. */
  readonly said: number | undefined;
  /** When `said` may next change. */
  readonly changesAt: number;
}

/** Gives a function for who is speaking on the stage at this moment. */
export function watchSpeaker(court: CourtModel): () => Speaker | undefined {
  let names: (string | undefined)[] = [];
  court.events.on('staged', ({ type, message }) => {
    // An iniswapped player's figure is still that of their slot.
    const slot = court.session.characters[message.charId]?.name;
    if (type === 'started') names = [message.character.toLowerCase(), slot?.toLowerCase()];
  });
  return () => {
    const { chat, time, changesAt } = court.playback.scene();
    // A shout or an animation may come before the words.
    const underWay = court.stage.textEndsAt > time;
    if (!underWay && !chat?.open) return undefined;
    return {
      is: ({ kind, figure }) => kind !== 'pet' && figure !== '' && names.includes(figure.toLowerCase()),
      said: underWay && chat?.open ? chat.revealed : undefined,
      changesAt: underWay ? changesAt : Infinity,
    };
  };
}
