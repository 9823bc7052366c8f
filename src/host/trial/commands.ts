import { newLine } from '../../case/case.js';
import { STOP_TRACK } from '../../protocol/shared-packets.js';
import type { Command } from '../commands/commands.js';
import { requireSteward } from '../game/rights.js';
import { investigationCommands } from '../investigation/commands.js';
import { refuse } from '../problems.js';
import type { Trials } from './trials.js';

/** They are offered only while some area has a trial. */
export function trialCommands(trials: Trials): Command[] {
  const trialCommand: Command = {
    names: ['trial'],
    usage: '[stop]',
    summary: 'Starts the scripted trial again, or stops it.',
    run({ player, area, args }) {
      const trial =
        trials.in(area) ?? refuse(`The trial is held in ${trials.areas.map(({ name }) => name).join(', ')}.`);
      requireSteward(player);
      if (!args.empty && args.choice(['stop', 'start', 'restart']) === 'stop') {
        trial.finish([newLine({ music: STOP_TRACK, tip: 'The court is adjourned. /trial calls it back.' })]);
      } else {
        trial.restart(player);
      }
    },
  };
  return [trialCommand, ...investigationCommands((area) => trials.in(area)?.investigations.current)].map(
    (command) => ({ ...command, offered: () => trials.areas.length > 0 }),
  );
}
