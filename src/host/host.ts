import { stat } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { BaseFolder } from './base/base-folder.js';
import { TestimonyShelf } from './casing/testimony-shelf.js';
import { AREA_COMMANDS } from './commands/area-commands.js';
import { Commands } from './commands/commands.js';
import { MANAGER_COMMANDS } from './commands/manager-commands.js';
import { loginCommand, MODERATOR_COMMANDS } from './commands/moderator-commands.js';
import { PLAYER_COMMANDS } from './commands/player-commands.js';
import { SECRET_COMMANDS } from './commands/secret-commands.js';
import { shelfCommands, TESTIMONY_COMMANDS } from './commands/testimony-commands.js';
import { areaFiles, filedName, loadSettings, type Settings, type SettingsInput } from './config/settings.js';
import { Floors } from './floor/floors.js';
import { juryCommands } from './floor/jury-commands.js';
import { Area } from './game/area.js';
import { Court } from './game/court.js';
import { EvidenceTable } from './game/evidence-table.js';
import { Sanctions } from './game/sanctions.js';
import { receptionist } from './packets/session.js';
import { type Log, SetupError } from './problems.js';
import { Storage } from './storage/storage.js';
import { advertise } from './transport/advertiser.js';
import { listen } from './transport/listener.js';
import { stageTrials } from './trial/trials.js';
import { serveMetrics } from './upkeep/metrics.js';
import { readSetup, type Setup } from './upkeep/setup.js';
import { webPages } from './upkeep/web.js';

export const PRACTICE_FOLDER = fileURLToPath(new URL('../../native-assets/practice', import.meta.url));

export interface HostOptions {
  /** An AO2 base, which may hold a settings file. The practice pack if absent. */
  readonly folder?: string;
  /** Where evidence, bans and floors are kept. If absent they last only as long as the host. */
  readonly stateFolder?: string;
  /** Replaces the settings file's port; 0 takes any free one. */
  readonly port?: number;
  readonly listen?: string;
  /** Replaces top-level keys of the settings file. */
  readonly settings?: SettingsInput;
  readonly log?: Log;
}

export interface Host {
  /** Such as `ws://127.0.0.1:27016`. */
  readonly address: string;
  /** Disconnects everyone, and resolves once everything is saved. */
  close(): Promise<void>;
}

/** Rejects with a SetupError for whatever the owner must mend. */
export async function startHost(options: HostOptions = {}): Promise<Host> {
  const { folder = PRACTICE_FOLDER, log = () => undefined } = options;
  if (!(await stat(folder).catch(() => undefined))?.isDirectory())
    throw new SetupError(`${folder} is not a folder.`);
  const written = await loadSettings(folder, options.settings);
  const settings = {
    ...written,
    port: options.port ?? written.port,
    listen: options.listen ?? written.listen,
  };
  const storage = new Storage(options.stateFolder, log);
  await storage.open();
  try {
    return await serve(folder, settings, storage, log);
  } catch (error) {
    await storage.close();
    throw error;
  }
}

async function serve(folder: string, settings: Settings, storage: Storage, log: Log): Promise<Host> {
  const base = new BaseFolder(folder);
  const setup = await readSetup(base, settings);
  setup.notes.forEach((note) => log(note));
  await base.withhold(areaFiles(settings));
  const court = await openCourt(setup, storage, log);
  const floors = await Floors.load(folder, court, storage);
  await storage.reportStrays();
  const trialCommands = await stageTrials(base, court);
  const commands = new Commands([
    ...trialCommands,
    ...PLAYER_COMMANDS,
    ...AREA_COMMANDS,
    ...juryCommands(floors),
    ...MANAGER_COMMANDS,
    ...SECRET_COMMANDS,
    ...TESTIMONY_COMMANDS,
    ...shelfCommands(await TestimonyShelf.load(storage.file('testimonies'))),
    loginCommand(),
    ...MODERATOR_COMMANDS,
  ]);

  const listener = await listen(settings, setup.certificate, {
    log,
    connection: receptionist({ court, commands, floors }),
    request: webPages(base, court, storage),
  });
  const stopMetrics = await serveMetrics(court, storage, listener.traffic).catch(async (error: unknown) => {
    await listener.close();
    throw error;
  });
  const stopAdvertising = advertise(settings, listener.port, () => court.players.size, log);
  return {
    address: listener.address,
    async close() {
      stopAdvertising();
      stopMetrics();
      await listener.close();
      floors.close();
      await storage.close();
    },
  };
}

async function openCourt({ settings, catalog }: Setup, storage: Storage, log: Log): Promise<Court> {
  const areas = await Promise.all(
    settings.areas.map(async (setup, index) => {
      const evidence = await EvidenceTable.load(
        storage.areaFile(filedName(setup), 'evidence'),
        setup.evidence,
      );
      return new Area(index, setup, evidence, settings, catalog);
    }),
  );
  const sanctions = await Sanctions.load(storage.file('sanctions'));
  // The settings' schema demands at least one area.
  return new Court(settings, catalog, areas as [Area, ...Area[]], sanctions, log);
}
