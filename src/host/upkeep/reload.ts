import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../../common/errors.js';
import type { BaseFolder } from '../base/base-folder.js';
import type { Command } from '../commands/commands.js';
import type { Settings } from '../config/settings.js';
import type { Floors } from '../floor/floors.js';
import type { Court } from '../game/court.js';
import { logOut } from '../game/staff.js';
import { assetsPacket, musicPacket } from '../packets/lists.js';
import { SetupError } from '../problems.js';
import type { Storage } from '../storage/storage.js';
import type { Programme, Trials } from '../trial/trials.js';
import { prepareAreas } from './areas.js';
import { inFamiliarOrder, renumberCharacters } from './roster.js';
import { readSetup, type Setup } from './setup.js';

export interface Reloadable {
  readonly base: BaseFolder;
  readonly court: Court;
  readonly floors: Floors;
  readonly storage: Storage;
  readonly trials: Trials;
  readSettings(): Promise<Settings>;
  /** Called once the new settings are in force. */
  reloaded(setup: Setup): void;
}

export interface ReloadOptions {
  /** Leaves every trial as it is staged, whatever its file now holds. */
  readonly keepTrials?: boolean;
}

/** Gives the function that reloads, one at a time. It logs what came of it, and resolves to the same lines. */
export function reloader(host: Reloadable): (options?: ReloadOptions) => Promise<string[]> {
  let last = Promise.resolve<string[]>([]);
  return (options = {}) =>
    (last = last.then(async () => {
      const lines = await reload(host, options).catch((error: unknown) => [
        'Nothing was reloaded.',
        ...messageOf(error).split('\n'),
      ]);
      lines.forEach((line) => host.court.log(line));
      return lines;
    }));
}

export function reloadCommand(reload: () => Promise<string[]>): Command {
  return {
    names: ['reload', 'refresh'],
    summary: 'Reads the settings, content, trials and certificate again. Nobody is dropped.',
    rank: 'moderator',
    run: async ({ player }) => player.tell((await reload()).join('\n')),
  };
}

async function reload(host: Reloadable, { keepTrials }: ReloadOptions): Promise<string[]> {
  const { base, court, floors, storage, trials } = host;
  const { settings, waiting } = withoutRestartOnly(await host.readSettings(), court.settings);
  const setup = await readSetup(base, settings);
  const scanned = setup.catalog.characters;
  const characters = settings.characters ? scanned : inFamiliarOrder(scanned, court.catalog.characters);
  const programme = keepTrials ? trials.programme : await readProgramme(host, setup);
  const areas = await prepareAreas({ court, floors, storage, folder: base.root }, settings.areas);
  const staging = trials.plan(programme, areas.areas, setup.catalog);

  // Nothing below waits or fails, so no packet meets half of the change.
  const [old, listed] = [refill(court.settings, settings), { ...court.catalog }];
  const sameRoster = isDeepStrictEqual(characters, listed.characters);
  refill(court.catalog, { ...setup.catalog, characters: sameRoster ? listed.characters : characters });
  if (!sameRoster) renumberCharacters(court);
  if (!isDeepStrictEqual(listed.music, court.catalog.music)) court.send(musicPacket(court));
  staging.apply();
  areas.apply();
  if (old.asset_url !== settings.asset_url || old.invitation !== settings.invitation) {
    for (const player of court.players.values()) player.send(assetsPacket(court, player.connection));
  }
  if (old.asset_url !== settings.asset_url) for (const area of court.areas) area.sendEvidence();
  if (old.moderator_password !== settings.moderator_password) {
    for (const player of [...court.moderators]) if (player.account === undefined) logOut(court, player);
  }
  if (old.log_days !== settings.log_days) {
    if (court.minutes.disclosure) court.announce(court.minutes.disclosure);
    void court.records.chatLog.prune();
  }
  host.reloaded(setup);
  return [
    `Reloaded. Areas: ${settings.areas.length}. Characters: ${characters.length}.`,
    ...(waiting.length > 0 ? [`These changes wait for a restart: ${waiting.join(', ')}.`] : []),
    ...staging.waiting.map(
      ({ name }) =>
        `People are playing in ${name}, so its trial was not changed. Reload once they have left it, or its trial is over.`,
    ),
    ...setup.notes,
  ];
}

/** The whole host holds one settings object and one catalog, so a reload changes what is in them. Gives what was. */
function refill<T extends object>(held: T, fresh: T): T {
  const old = { ...held };
  for (const key of Object.keys(held)) Reflect.deleteProperty(held, key);
  Object.assign(held, fresh);
  return old;
}

/** Puts back what a running host cannot change, and names it. */
function withoutRestartOnly(fresh: Settings, running: Settings): { settings: Settings; waiting: string[] } {
  const waiting: string[] = [];
  const keep = <T>(name: string, wanted: T, inForce: T): T => {
    if (!isDeepStrictEqual(wanted, inForce)) waiting.push(name);
    return inForce;
  };
  const settings = {
    ...fresh,
    listen: keep('listen', fresh.listen, running.listen),
    port: keep('port', fresh.port, running.port),
    metrics: keep('metrics', fresh.metrics, running.metrics),
    tls: fresh.tls && running.tls ? fresh.tls : keep('tls', fresh.tls, running.tls),
  };
  return { settings, waiting };
}

/** A fault may name a clue, and the moderator who reloads may be playing, so only the log gets it. */
function readProgramme({ court, trials }: Reloadable, { settings, catalog }: Setup): Promise<Programme> {
  return trials.read(settings.areas, catalog).catch((error: unknown) => {
    for (const line of messageOf(error).split('\n')) court.log(line);
    throw new SetupError("A trial file cannot be staged. The host's log says why.");
  });
}
