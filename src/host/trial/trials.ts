import { resolve } from 'node:path';
import { newLine } from '../../case/case.js';
import { folderOf } from '../../case/names.js';
import { STOP_TRACK } from '../../protocol/shared-packets.js';
import type { BaseFolder } from '../base/base-folder.js';
import type { Command } from '../commands/commands.js';
import { filedName } from '../config/settings.js';
import type { Floors } from '../floor/floors.js';
import type { Area } from '../game/area.js';
import type { Court } from '../game/court.js';
import { requireSteward } from '../game/rights.js';
import { investigationCommands } from '../investigation/commands.js';
import { refuse } from '../problems.js';
import type { Storage } from '../storage/storage.js';
import { Company } from '../troupe/company.js';
import { Progress } from '../troupe/progress.js';
import { Troupe } from '../troupe/troupe.js';
import { picturesInSight } from './pictures.js';
import { type Production, readProduction } from './production.js';
import { Trial } from './trial.js';

interface House {
  readonly base: BaseFolder;
  readonly court: Court;
  readonly floors: Floors;
  readonly storage: Storage;
}

/** Stages a trial in each area that names one, and `given` in the first. Gives the commands that go with them. */
export async function stageTrials(house: House, given?: Production): Promise<Command[]> {
  const { base, court } = house;
  const trials = new Map<Area, Trial>();
  const productions: Production[] = [];
  for (const area of court.areas) {
    const { trial: file } = area.setup;
    const production =
      (area.index === 0 ? given : undefined) ??
      (file && (await readProduction(resolve(base.root, file), base, court.catalog, court.log)));
    if (!production) continue;
    productions.push(production);
    trials.set(area, await stage(house, area, production));
  }
  base.concealment.cover(
    productions.flatMap(({ pictures = [] }) => pictures),
    productions.flatMap(({ value }) => picturesInSight(value)),
  );
  if (trials.size === 0) return [];
  return [trialCommand(trials), ...investigationCommands((area) => trials.get(area)?.investigations.current)];
}

async function stage(
  { court, floors, storage }: House,
  area: Area,
  { value, inis, role, from }: Production,
): Promise<Trial> {
  const company = new Company(court, value, inis, role);
  for (const bot of company.bots) {
    const charId = court.charIdOf(folderOf(bot));
    const character = court.catalog.characters[charId];
    if (character) area.cast.set(charId, { ...character, side: company.sideOf(bot) });
  }
  const progress = await Progress.load(storage.areaFile(filedName(area.setup), 'investigation'));
  const trial = new Trial(new Troupe(court, area, value, company, floors, progress), from);
  area.watchers.push(trial);
  floors.playbills.set(area, trial);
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
        trial.restart(player);
      }
    },
  };
}
