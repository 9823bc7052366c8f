import { isSea } from 'node:sea';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';

export function addDesktopCommand(program: Command): void {
  program
    .command('desktop')
    .description('add Assize to the applications menu, and open .demo files with it')
    .option('--remove', 'undo that')
    .action(async ({ remove = false }: { remove?: boolean }) => {
      const { addToDesktop, removeFromDesktop } = await import('../platform/desktop-entry.js');
      const script = isSea() ? [] : [fileURLToPath(new URL('../../bin/assize.js', import.meta.url))];
      await (remove ? removeFromDesktop() : addToDesktop([process.execPath, ...script]));
      console.log(
        remove ? 'The desktop no longer knows Assize.' : 'The desktop now opens .demo files with Assize.',
      );
    });
}
