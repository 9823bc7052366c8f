import { Command, CommanderError } from 'commander';
import { messageOf } from '../common/errors.js';
import { VERSION } from '../host/version.js';
import { collect } from './arguments.js';
import { addBenchCommand } from './bench.js';
import { addCheckCommand } from './check.js';
import { addClientCommands } from './client.js';
import { addConformCommand } from './conform.js';
import { addDesktopCommand } from './desktop.js';
import { addDoctorCommand } from './doctor.js';
import { addExportCommand } from './export.js';
import { addHostCommand } from './host.js';
import { addLicencesCommand } from './licences.js';

// The canvas package reads this as it loads. gfx/text/faces.ts brings the fonts in when some text needs them.
process.env['DISABLE_SYSTEM_FONTS_LOAD'] = '1';

const program = new Command('assize')
  .description('A streaming client and server for Attorney Online 2')
  .version(VERSION)
  .option('--profile <dir>', "keep settings, cache and logs here (default: the system's usual places)")
  .option('--base <path>', 'mount a folder or zip of content; may be repeated', collect)
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();

addClientCommands(program);
addExportCommand(program);
addHostCommand(program);
addCheckCommand(program);
addConformCommand(program);
addBenchCommand(program);
addDoctorCommand(program);
addDesktopCommand(program);
addLicencesCommand(program);

// A desktop opens a file by giving its path and nothing else.
const words = process.argv.slice(2);
if (/^[^-].*\.demo$/is.test(words[0] ?? '')) words.unshift('play');

try {
  await program.parseAsync(words, { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has printed the help, the version or the mistake.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
