import { Option, type Command } from 'commander';

const SECTIONS = ['launch', 'messages', 'roster', 'requests', 'trial', 'soak', 'host', 'demos', 'cases'];
/** These three hold no count, so a quick run has nothing to learn from them. */
const QUICK_SECTIONS = SECTIONS.filter((name) => !['soak', 'demos', 'cases'].includes(name));

interface Flags {
  readonly json?: boolean;
  readonly quick?: boolean;
  readonly only?: readonly string[];
  readonly peer?: string;
}

interface Bench {
  runBench(options: Flags & { sections: readonly string[] }): Promise<string[]>;
}

export function addBenchCommand(program: Command): void {
  program
    .command('bench')
    .description('run the headless benchmark; it fails on counts, never on times')
    .option('--json', 'print the figures as JSON')
    .option('--quick', 'a short run, for its counts')
    .addOption(new Option('--only <section...>', 'run these sections alone').choices(SECTIONS))
    .option(
      '--peer <command>',
      'measure another client too; {address}, {character}, {width}, {height} and {profile} are filled in',
    )
    .action(async (flags: Flags) => {
      if (process.platform !== 'linux') throw new Error('The benchmark needs Linux, for Xvfb and /proc.');
      const sections = flags.only ?? (flags.quick ? QUICK_SECTIONS : SECTIONS);
      const { ensurePackages } = await import('../platform/native/debian.js');
      await ensurePackages(['xvfb', 'xdotool', 'openssl', ...(sections.includes('demos') ? ['ffmpeg'] : [])]);
      const bench = (await import(new URL('../../bench/bench.js', import.meta.url).href)) as Bench;
      const failed = await bench.runBench({ ...flags, sections });
      if (failed.length > 0) throw new Error(`These counts missed their targets: ${failed.join('; ')}.`);
    });
}
