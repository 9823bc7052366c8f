import { stat } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { BaseFolder } from './base/base-folder.js';
import { caseAreaCommands } from './case-areas/commands.js';
import { CaseAreas } from './case-areas/case-areas.js';
import { turnLength } from './casing/track-length.js';
import { Commands } from './commands/commands.js';
import { standardCommands } from './commands/standard.js';
import { loadSettings, type Settings, type SettingsInput } from './config/settings.js';
import { Floors } from './floor/floors.js';
import { juryCommands } from './floor/jury-commands.js';
import type { Area } from './game/area.js';
import { Court } from './game/court.js';
import { openRecords } from './game/records.js';
import { keepWatch } from './game/staff.js';
import { receptionist } from './packets/receptionist.js';
import { type Log, SetupError } from './problems.js';
import { Storage } from './storage/storage.js';
import { advertise } from './transport/advertiser.js';
import { listen } from './transport/listener.js';
import { trialCommands } from './trial/commands.js';
import type { Production } from './trial/production.js';
import { Trials } from './trial/trials.js';
import { openArea } from './upkeep/areas.js';
import { serveMetrics } from './upkeep/metrics.js';
import { type Reloadable, reloadCommand, reloader, type ReloadOptions } from './upkeep/reload.js';
import { readSetup, type Setup } from './upkeep/setup.js';
import { webPages } from './upkeep/web.js';

export const PRACTICE_FOLDER = fileURLToPath(new URL('../../native-assets/practice', import.meta.url));

export interface HostOptions {
  /** An AO2 base, which may hold a settings file. The practice pack if absent. */
  readonly folder?: string;
  /** The folders of content, in order of preference. `folder` alone if absent. */
  readonly layers?: readonly string[];
  /** Where evidence, bans and floors are kept. If absent they last only as long as the host. */
  readonly stateFolder?: string;
  /** Replaces the settings file's port; 0 takes any free one. */
  readonly port?: number;
  readonly listen?: string;
  /** Replaces top-level keys of the settings file. */
  readonly settings?: SettingsInput;
  /** A case to stage in the first area. */
  readonly production?: Production;
  readonly log?: Log;
  /** Called with the number of players whenever it changes. */
  readonly attendance?: (count: number) => void;
}

export interface Host {
  /** Such as `ws://127.0.0.1:27016`. */
  readonly address: string;
  /** Whether the first area's case goes on from an earlier run. */
  readonly resumes: boolean;
  /** Reads the owner's files again, and resolves to what it logged about them. A bad file changes nothing. */
  reload(options?: ReloadOptions): Promise<string[]>;
  /** Disconnects everyone, and resolves once everything is saved. */
  close(): Promise<void>;
}

/** Rejects with a SetupError for whatever the owner must mend. */
export async function startHost(options: HostOptions = {}): Promise<Host> {
  const { folder = PRACTICE_FOLDER, log = () => undefined } = options;
  if (!(await stat(folder).catch(() => undefined))?.isDirectory())
    throw new SetupError(`${folder} is not a folder.`);
  const readSettings = async (): Promise<Settings> => {
    const written = await loadSettings(folder, options.settings);
    return { ...written, port: options.port ?? written.port, listen: options.listen ?? written.listen };
  };
  const base = new BaseFolder(folder, options.layers);
  const setup = await readSetup(base, await readSettings());
  const storage = new Storage(options.stateFolder, log);
  await storage.open();
  try {
    return await serve({ base, storage, readSettings }, setup, log, options);
  } catch (error) {
    await storage.close();
    throw error;
  }
}

async function serve(
  parts: Pick<Reloadable, 'base' | 'storage' | 'readSettings'>,
  setup: Setup,
  log: Log,
  { production, attendance }: HostOptions,
): Promise<Host> {
  const { base, storage } = parts;
  const { settings } = setup;
  setup.notes.forEach((note) => log(note));
  const court = await openCourt(base, setup, storage, log);
  court.attendance = attendance;
  const floors = await Floors.load(base.root, court, storage);
  const caseAreas = await CaseAreas.load(court, floors, storage);
  await storage.reportStrays();
  const trials = new Trials({ base, court, floors, storage }, production);
  trials.plan(await trials.read(settings.areas, court.catalog), court.areas, court.catalog).apply();
  const reload = reloader({
    ...parts,
    court,
    floors,
    trials,
    reloaded({ certificate }) {
      if (certificate) listener.renew(certificate);
      stopAdvertising();
      stopAdvertising = startAdvertising();
    },
  });
  const commands = new Commands([
    ...trialCommands(trials),
    ...standardCommands(court.records),
    ...caseAreaCommands(caseAreas),
    ...juryCommands(floors),
    reloadCommand(reload),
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
  const startAdvertising = (): (() => void) =>
    advertise(settings, listener.port, () => court.players.size, log);
  let stopAdvertising = startAdvertising();
  const stopWatching = keepWatch(court);
  return {
    address: listener.address,
    resumes: trials.in(court.areas[0])?.investigations.reached !== undefined,
    reload,
    async close() {
      stopAdvertising();
      stopMetrics();
      stopWatching();
      caseAreas.close();
      await listener.close();
      floors.close();
      court.records.chatLog.close();
      await storage.close();
    },
  };
}

async function openCourt(
  base: BaseFolder,
  { settings, catalog }: Setup,
  storage: Storage,
  log: Log,
): Promise<Court> {
  const areas = await Promise.all(
    settings.areas.map((area, index) => openArea({ settings, catalog }, storage, area, index)),
  );
  const records = await openRecords(storage, settings, log);
  // The settings' schema demands at least one area.
  return new Court(
    settings,
    catalog,
    areas as [Area, ...Area[]],
    records,
    (track) => turnLength(base, track),
    log,
  );
}
