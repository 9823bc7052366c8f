import { join, resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { Places } from '../host/storage/backup.js';
import { askedToEnd } from '../platform/signals.js';
import { addAccountCommands } from './host-accounts.js';

/** Hidden, and outside the folders that the host serves. */
const STATE_FOLDER = '.assize-state';

interface Flags {
  readonly port?: number;
  readonly listen?: string;
  readonly profile?: string;
}

export function addHostCommand(program: Command): void {
  const host = program
    .command('host')
    .description('run a server, with the game and its assets on one port')
    .argument('[dir]', 'an AO2 base folder (default: the practice pack)')
    .option('--port <number>', 'the port to listen on; 0 takes any free one (default: 27016)', parsePort)
    .option(
      '--listen <address>',
      'the address to listen on; 0.0.0.0 admits other computers (default: 127.0.0.1)',
    )
    .action((folder: string | undefined, _flags, command: Command) =>
      reporting(serve(folder, command.optsWithGlobals())),
    );
  addAccountCommands(host, placesOf);
  host
    .command('init')
    .description('write a commented settings file into a base folder')
    .argument('<dir>', 'the base folder, which is made if need be')
    .action((folder: string) => reporting(init(folder)));
  host
    .command('import')
    .description('write a settings file from those of akashi or KFO-Server')
    .argument('<from>', "that server's config folder")
    .argument('<dir>', 'the base folder, which is made if need be')
    .action((from: string, folder: string) => reporting(importFrom(from, folder)));
  host
    .command('backup')
    .description("zip a host's settings, state and logs; it may be running")
    .argument('<file>', 'the zip to make')
    .argument('[dir]', 'its base folder (default: the practice pack)')
    .action((file: string, folder: string | undefined, _flags, command: Command) =>
      reporting(backUpTo(file, folder, command.optsWithGlobals())),
    );
  host
    .command('restore')
    .description('put a backup in place, keeping what it replaces; stop the host first')
    .argument('<file>', 'a zip made by "assize host backup"')
    .argument('[dir]', 'the base folder (default: the practice pack)')
    .action((file: string, folder: string | undefined, _flags, command: Command) =>
      reporting(restoreFrom(file, folder, command.optsWithGlobals())),
    );
}

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

async function reporting(work: Promise<void>): Promise<void> {
  try {
    await work;
  } catch (error) {
    const { SetupError } = await import('../host/problems.js');
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

async function init(folder: string): Promise<void> {
  const { initSettings } = await import('../host/config/init.js');
  console.log(`Wrote ${await initSettings(folder)}`);
}

async function importFrom(from: string, folder: string): Promise<void> {
  const { importSettings } = await import('../host/import/import.js');
  const { software, file, settings, losses } = await importSettings(from, folder);
  const { areas, characters = [], backgrounds = [], music = [] } = settings;
  console.log(`Wrote ${file} from ${software}'s settings.`);
  console.log(
    `Areas: ${areas.length}. Characters: ${characters.length}. Backgrounds: ${backgrounds.length}. Music entries: ${music.length}.`,
  );
  console.log('It admits this computer only, and advertises nowhere, until you set listen and [advertise].');
  console.log(['Not carried over:', ...losses, 'Bans, accounts and saved evidence'].join('\n  '));
}

async function backUpTo(file: string, folder: string | undefined, { profile }: Flags): Promise<void> {
  const { backUp } = await import('../host/storage/backup.js');
  console.log(`Wrote ${file}. Files in it: ${await backUp(await placesOf(folder, profile), file)}.`);
}

async function restoreFrom(file: string, folder: string | undefined, { profile }: Flags): Promise<void> {
  const { restore } = await import('../host/storage/restore.js');
  console.log(
    `Restored. What was there before is in ${await restore(await placesOf(folder, profile), file)}`,
  );
}

async function serve(folder: string | undefined, { port, listen, profile }: Flags): Promise<void> {
  const { startHost } = await import('../host/host.js');
  const host = await startHost({
    ...(await placesOf(folder, profile)),
    port,
    listen,
    // Lines quote players, whose text must not drive the terminal or pass for another line.
    log: (line) => console.error(`${new Date().toISOString()} ${line.replace(/\p{Cc}+/gu, ' ')}`),
  });
  const stopped = askedToEnd(() => void host.reload());
  console.log(`Hosting at ${host.address}`);
  await stopped;
  await host.close();
}

async function placesOf(folder: string | undefined, profile: string | undefined): Promise<Places> {
  if (folder) return { folder: resolve(folder), stateFolder: resolve(folder, STATE_FOLDER) };
  // The practice pack is part of the installation, which may be read-only.
  const { profileFolders } = await import('../client/profile/profile.js');
  return { folder: undefined, stateFolder: join(profileFolders(profile).data, 'host') };
}
