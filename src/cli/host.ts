import { join, resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { askedToEnd } from '../platform/signals.js';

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
  host
    .command('init')
    .description('write a commented settings file into a base folder')
    .argument('<dir>', 'the base folder, which is made if need be')
    .action((folder: string) => reporting(init(folder)));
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

async function serve(folder: string | undefined, { port, listen, profile }: Flags): Promise<void> {
  const { startHost } = await import('../host/host.js');
  const host = await startHost({
    folder: folder && resolve(folder),
    stateFolder: await stateFolderOf(folder, profile),
    port,
    listen,
    // Lines quote players, whose text must not drive the terminal or pass for another line.
    log: (line) => console.error(`${new Date().toISOString()} ${line.replace(/\p{Cc}+/gu, ' ')}`),
  });
  const stopped = askedToEnd();
  console.log(`Hosting at ${host.address}`);
  await stopped;
  await host.close();
}

async function stateFolderOf(folder: string | undefined, profile: string | undefined): Promise<string> {
  if (folder) return resolve(folder, STATE_FOLDER);
  // The practice pack is part of the installation, which may be read-only.
  const { profileFolders } = await import('../client/profile/profile.js');
  return join(profileFolders(profile).data, 'host');
}
