import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { RunOptions } from '../app/run.js';
import type { ServerAddress } from '../net/server-address.js';
import { hasDisplay } from '../platform/display.js';
import { assetUrl, serverAddress, serverListUrl, type Size, sizeBetween } from './arguments.js';
import { tuneEngine } from './tune-engine.js';

interface Flags {
  readonly profile?: string;
  readonly base?: readonly string[];
  readonly master?: string;
  readonly window?: Size;
  readonly speak?: boolean;
  readonly char?: string;
  readonly assets?: string;
  readonly role?: string;
}

/** The commands that open a window. */
export function addClientCommands(program: Command): void {
  program
    .argument(
      '[address]',
      'a server to join: host:port, ws://… or wss://… (default: open the lobby)',
      serverAddress,
    )
    .option('--char <name>', 'with an address, the character to join as')
    .option('--master <url>', 'the server list to use in place of the one in the settings', serverListUrl)
    .option('--speak', 'speak everything, to play with no screen; Ctrl+Shift+S turns it on and off')
    .option('--window <WxH>', 'the size that the window opens at', sizeBetween(100, 9999))
    .action(async (server: ServerAddress | undefined, flags: Flags) => {
      if (flags.char !== undefined && !server) program.error('error: --char needs an address to join');
      if (!server) return hasDisplay() ? open(flags) : showWithoutDisplay(flags);
      await open(flags, async ({ services }) => {
        const { joinServer } = await import('../screens/pages/courtroom/join-server.js');
        await joinServer(services, { address: server, name: '', reach: 'any', character: flags.char });
      });
    });

  program
    .command('practice')
    .description('go straight into the practice court')
    .action(async (_flags, command: Command) => {
      const flags = command.optsWithGlobals<Flags>();
      await (hasDisplay() ? open(flags, ({ practice }) => practice.open()) : showWithoutDisplay(flags));
    });

  program
    .command('play')
    .description('play a case as a game, or replay a demo or a bundle with a seek bar')
    .argument(
      '<file>',
      'a case (its .toml file, folder or zip), a .demo file, or a .zip made by "assize export"',
    )
    .option('--assets <url>', 'where its art and sound are served', assetUrl)
    .option('--role <name>', 'the role to take in a case (default: the counsel)')
    .action(async (file: string, _flags, command: Command) => {
      const flags = command.optsWithGlobals<Flags>();
      const { looksLikeCase, openCase } = await import('../client/cases/open-case.js');
      if (await looksLikeCase(file)) {
        const origin =
          flags.assets === undefined ? undefined : ({ url: flags.assets, reach: 'any' } as const);
        const rehearsal = { ...(await openCase(file)), origin, role: flags.role };
        return open(flags, ({ services }) => services.rehearse(rehearsal));
      }
      if (flags.role !== undefined) command.error('error: --role is for a case', { exitCode: 2 });
      const { openReplayTab } = await import('../screens/pages/replay/open-replay.js');
      await open(flags, ({ services }) => openReplayTab(services, resolve(file), flags.assets));
    });
}

async function open(flags: Flags, opening?: RunOptions['opening']): Promise<void> {
  if (!hasDisplay()) throw new Error('There is no display to open a window on: DISPLAY is not set.');
  const bases = (flags.base ?? []).map((path) => resolve(path));
  for (const base of bases)
    await stat(base).catch(() => Promise.reject(new Error(`--base ${base} does not exist.`)));
  tuneEngine();
  const { runWindow } = await import('../app/run.js');
  await runWindow({
    profile: flags.profile,
    master: flags.master,
    size: flags.window,
    speak: flags.speak,
    bases,
    opening,
  });
}

async function showWithoutDisplay({ profile }: Flags): Promise<void> {
  console.log('There is no display, so the practice trial is being played off-screen.');
  const { savePracticePicture } = await import('../app/practice-picture.js');
  console.log(`A picture of it is at ${await savePracticePicture(profile)}`);
}
