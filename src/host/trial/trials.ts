import { resolve } from 'node:path';
import { parseCharIni } from '../../content/char-ini.js';
import { STOP_TRACK } from '../../protocol/shared-packets.js';
import type { BaseFolder } from '../base/base-folder.js';
import { readCharIni } from '../base/catalog.js';
import type { Command } from '../commands/commands.js';
import type { Area } from '../game/area.js';
import type { Court } from '../game/court.js';
import { requireSteward } from '../game/rights.js';
import { refuse, SetupError } from '../problems.js';
import { Actor } from './actor.js';
import { Performance } from './performance.js';
import { partsOf, readScript, type Script } from './script.js';
import { Trial } from './trial.js';

/** Stages a trial in each area that names one, and gives the commands that go with them. */
export async function stageTrials(base: BaseFolder, court: Court): Promise<Command[]> {
  const trials = new Map<Area, Trial>();
  for (const area of court.areas) {
    if (area.setup.trial === undefined) continue;
    const file = resolve(base.root, area.setup.trial);
    const script = await readScript(file);
    const actors = await castActors(base, court, area, script, file);
    checkNames(script, actors, file);
    const trial = new Trial(area, script, new Performance(area, script, actors));
    trials.set(area, trial);
    area.watchers.push(trial);
  }
  return trials.size === 0 ? [] : [trialCommand(trials)];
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
        trial.finish([{ music: STOP_TRACK, tip: 'The court is adjourned. /trial calls it back.' }]);
      } else {
        trial.start(player);
      }
    },
  };
}

async function castActors(
  base: BaseFolder,
  court: Court,
  area: Area,
  script: Script,
  file: string,
): Promise<Map<string, Actor>> {
  const actors = new Map<string, Actor>();
  for (const name of script.cast) {
    const charId = court.charIdOf(name);
    const character = court.catalog.characters[charId];
    const ini = await readCharIni(base, name);
    if (!character || ini === undefined)
      throw new SetupError(`${file}: cast: the server has no character "${name}" with a char.ini`);
    area.cast.set(charId, character);
    actors.set(name, new Actor(() => court.charIdOf(name), parseCharIni(ini, character.name)));
  }
  return actors;
}

function checkNames(script: Script, actors: ReadonlyMap<string, Actor>, file: string): void {
  for (const { who, emote, shows, enters, answer } of partsOf(script)) {
    const actor = actors.get(who ?? '');
    if (who !== undefined && !actor) throw new SetupError(`${file}: who: "${who}" is not in the cast`);
    if (actor && !actor.emote(emote))
      throw new SetupError(`${file}: emote: ${String(who)} has no emote "${String(emote)}"`);
    for (const [key, item] of Object.entries({ shows, enters, answer })) {
      if (item !== undefined && !script.evidence.some(({ name }) => name === item)) {
        throw new SetupError(`${file}: ${key}: no evidence is named "${item}"`);
      }
    }
  }
}
