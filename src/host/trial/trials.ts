import { resolve } from 'node:path';
import { newLine } from '../../case/case.js';
import { folderOf } from '../../case/names.js';
import { STOP_TRACK } from '../../protocol/shared-packets.js';
import type { BaseFolder } from '../base/base-folder.js';
import type { Command } from '../commands/commands.js';
import type { Area } from '../game/area.js';
import type { Court } from '../game/court.js';
import { requireSteward } from '../game/rights.js';
import { refuse } from '../problems.js';
import { CaseRecord } from './case-record.js';
import { Company } from './company.js';
import { Performance } from './performance.js';
import { type Production, readProduction } from './production.js';
import { Trial } from './trial.js';

/** Stages a trial in each area that names one, and `given` in the first. Gives the commands that go with them. */
export async function stageTrials(base: BaseFolder, court: Court, given?: Production): Promise<Command[]> {
  const trials = new Map<Area, Trial>();
  for (const area of court.areas) {
    const { trial: file } = area.setup;
    if (given && area.index === 0) trials.set(area, stage(court, area, given));
    else if (file !== undefined)
      trials.set(area, stage(court, area, await readProduction(resolve(base.root, file), base, court)));
  }
  return trials.size === 0 ? [] : [trialCommand(trials)];
}

function stage(court: Court, area: Area, { value, inis, role, from }: Production): Trial {
  const company = new Company(court, value, inis, role);
  for (const bot of company.bots) {
    const charId = court.charIdOf(folderOf(bot));
    const character = court.catalog.characters[charId];
    if (character) area.cast.set(charId, { ...character, side: company.sideOf(bot) });
  }
  const performance = new Performance(area, value, company, new CaseRecord(area, value, company));
  const trial = new Trial(area, value, company, performance, from);
  area.watchers.push(trial);
  return trial;
}

function trialCommand(trials: ReadonlyMap<Area, Trial>): Command {
  return {
    names: ['trial'],
    usage: '[stop]',
    summary: 'Starts the scripted trial again, or stops it.',
    run({ player, area, args }) {
      const trial =
        trials.get(area) ??
        refuse(`The trial is held in ${[...trials.keys()].map(({ name }) => name).join(', ')}.`);
      requireSteward(player);
      if (!args.empty && args.choice(['stop', 'start', 'restart']) === 'stop') {
        trial.finish([newLine({ music: STOP_TRACK, tip: 'The court is adjourned. /trial calls it back.' })]);
      } else {
        trial.start(player);
      }
    },
  };
}
