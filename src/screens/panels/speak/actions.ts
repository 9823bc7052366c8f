import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup, Action } from '../../shared/actions/action.js';
import { typeInCharacter } from '../../shared/actions/type-in-character.js';
import { speakingIcons } from './icons.js';

export const speakingActions = {
  focus: typeInCharacter,
  holdit: { id: 'speaking.holdIt', label: msg('Shout “Hold it!”'), menu: 'speak', chord: 'ctrl+1' },
  objection: { id: 'speaking.objection', label: msg('Shout “Objection!”'), menu: 'speak', chord: 'ctrl+2' },
  takethat: { id: 'speaking.takeThat', label: msg('Shout “Take that!”'), menu: 'speak', chord: 'ctrl+3' },
  shout: {
    id: 'speaking.shout',
    label: msg('Use a custom shout'),
    menu: 'speak',
    chord: 'ctrl+4',
    icon: speakingIcons.burst,
  },
  emote: {
    id: 'speaking.emote',
    label: msg('Find an emote'),
    menu: 'speak',
    chord: 'ctrl+e',
    icon: speakingIcons.face,
  },
  previousEmote: {
    id: 'speaking.previousEmote',
    label: msg('Previous emote'),
    menu: 'speak',
    chord: 'alt+up',
  },
  nextEmote: { id: 'speaking.nextEmote', label: msg('Next emote'), menu: 'speak', chord: 'alt+down' },
  side: {
    id: 'speaking.side',
    label: msg('Choose a side'),
    menu: 'speak',
    chord: 'alt+v',
    icon: speakingIcons.pin,
  },
  color: {
    id: 'speaking.color',
    label: msg('Colour the message or selection'),
    menu: 'speak',
    chord: 'alt+c',
    icon: speakingIcons.drop,
  },
  sound: {
    id: 'speaking.sound',
    label: msg('Choose a sound'),
    menu: 'speak',
    chord: 'alt+s',
    icon: icons.volume,
  },
  effect: {
    id: 'speaking.effect',
    label: msg('Choose an effect'),
    menu: 'speak',
    chord: 'alt+x',
    icon: icons.sparkle,
  },
  pair: {
    id: 'speaking.pair',
    label: msg('Pair up and position'),
    menu: 'speak',
    chord: 'ctrl+p',
    icon: icons.users,
  },
  showname: { id: 'speaking.showname', label: msg('Set a showname'), icon: speakingIcons.tag },
  markup: {
    id: 'speaking.markup',
    label: msg('Text markup'),
    menu: 'speak',
    chord: 'ctrl+m',
    icon: speakingIcons.help,
  },
  pre: { id: 'speaking.pre', label: msg('Play the preanimation'), chord: 'alt+r' },
  immediate: { id: 'speaking.immediate', label: msg('Talk during the preanimation'), chord: 'alt+i' },
  flip: { id: 'speaking.flip', label: msg('Face the other way'), chord: 'alt+f' },
  additive: { id: 'speaking.additive', label: msg('Add to the last message'), chord: 'alt+d' },
  screenshake: { id: 'speaking.shake', label: msg('Shake the screen'), chord: 'alt+k' },
  realization: { id: 'speaking.flash', label: msg('Flash the screen'), chord: 'alt+h' },
  slide: { id: 'speaking.slide', label: msg('Slide the camera to you'), chord: 'alt+g' },
  narrator: { id: 'speaking.narrator', label: msg('Narrate without a sprite'), chord: 'alt+n' },
  emote1: { id: 'speaking.emote1', label: msg('Emote 1'), chord: 'alt+1' },
  emote2: { id: 'speaking.emote2', label: msg('Emote 2'), chord: 'alt+2' },
  emote3: { id: 'speaking.emote3', label: msg('Emote 3'), chord: 'alt+3' },
  emote4: { id: 'speaking.emote4', label: msg('Emote 4'), chord: 'alt+4' },
  emote5: { id: 'speaking.emote5', label: msg('Emote 5'), chord: 'alt+5' },
  emote6: { id: 'speaking.emote6', label: msg('Emote 6'), chord: 'alt+6' },
  emote7: { id: 'speaking.emote7', label: msg('Emote 7'), chord: 'alt+7' },
  emote8: { id: 'speaking.emote8', label: msg('Emote 8'), chord: 'alt+8' },
  emote9: { id: 'speaking.emote9', label: msg('Emote 9'), chord: 'alt+9' },
} as const satisfies ActionGroup;

/** The action that picks each of the first emotes, in order. */
export const emoteActions: readonly Action[] = ([1, 2, 3, 4, 5, 6, 7, 8, 9] as const).map(
  (number) => speakingActions[`emote${number}`],
);
