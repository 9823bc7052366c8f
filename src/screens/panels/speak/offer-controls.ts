import type { Ui } from '../../../ui/ui.js';
import { emoteActions, speakingActions } from './actions.js';
import { type Controls, PICKERS, TOGGLES } from './controls.js';

/** Gives the shouts, switches, pickers and emotes their keys. */
export function offerControls(ui: Ui, speaker: Controls): void {
  const { commands } = speaker.context.services;
  for (const kind of ['holdit', 'objection', 'takethat'] as const) {
    if (commands.invoked(ui, speakingActions[kind], speaker.draft.shout?.kind === kind))
      speaker.toggleShout(kind);
  }
  for (const name of TOGGLES) {
    if (speaker.supports(name) && commands.invoked(ui, speakingActions[name], speaker.draft[name]))
      speaker.toggle(name);
  }
  for (const name of PICKERS) {
    if (speaker.supports(name) && commands.invoked(ui, speakingActions[name])) speaker.open(name);
  }
  if (commands.invoked(ui, speakingActions.previousEmote)) speaker.stepEmote(-1);
  if (commands.invoked(ui, speakingActions.nextEmote)) speaker.stepEmote(1);
  emoteActions.forEach((action, index) => {
    if (commands.invoked(ui, action)) speaker.selectEmote(index);
  });
}
