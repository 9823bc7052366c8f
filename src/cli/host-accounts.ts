import { statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Argument, type Command, Option } from 'commander';
import type { Accounts } from '../host/accounts/accounts.js';
import { type Role, ROLES } from '../host/accounts/roles.js';
import { Refusal, refuse } from '../host/problems.js';
import type { Places } from '../host/storage/backup.js';

type PlacesOf = (folder: string | undefined, profile: string | undefined) => Promise<Places>;

const folderArgument = (): Argument =>
  new Argument('[dir]', 'the base folder that the host serves (default: the practice pack)');

/** `assize host account`, which also works while the host is running. */
export function addAccountCommands(host: Command, placesOf: PlacesOf): void {
  const group = host.command('account').description("manage moderators' accounts");
  const using = async (
    folder: string | undefined,
    act: (accounts: Accounts) => Promise<string>,
  ): Promise<void> => {
    try {
      if (folder !== undefined && !statSync(folder, { throwIfNoEntry: false })?.isDirectory())
        refuse(`${folder} is not a folder.`);
      const { Accounts } = await import('../host/accounts/accounts.js');
      const { stateFolder } = await placesOf(folder, group.optsWithGlobals<{ profile?: string }>().profile);
      console.log(await act(new Accounts(stateFolder, console.error)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      console.error(error.message);
      process.exitCode = 1;
    }
  };
  const whose = (folder: string | undefined): string => folder ?? 'the practice pack';

  group
    .command('add <name>')
    .description('open an account; the password is asked for, or read from standard input')
    .addArgument(folderArgument())
    .addOption(new Option('--role <role>', 'what it may do').choices(ROLES).default('moderator'))
    .action((name: string, folder: string | undefined, { role }: { role: Role }) =>
      using(folder, async (accounts) => {
        await accounts.add(name, await askPassword(), role);
        return `Opened the account ${name} for ${whose(folder)}, with the role ${role}. In OOC, type /login ${name} and its password.`;
      }),
    );
  group
    .command('password <name>')
    .description('give an account a new password')
    .addArgument(folderArgument())
    .action((name: string, folder: string | undefined) =>
      using(folder, async (accounts) => {
        await accounts.setPassword(name, await askPassword());
        return `Changed the password of ${name}.`;
      }),
    );
  group
    .command('role <name>')
    .description("change an account's role")
    .addArgument(new Argument('<role>').choices(ROLES))
    .addArgument(folderArgument())
    .action((name: string, role: Role, folder: string | undefined) =>
      using(folder, async (accounts) => {
        await accounts.setRole(name, role);
        return `${name} now has the role ${role}.`;
      }),
    );
  group
    .command('remove <name>')
    .description('close an account')
    .addArgument(folderArgument())
    .action((name: string, folder: string | undefined) =>
      using(folder, async (accounts) => {
        await accounts.remove(name);
        return `Closed the account ${name}.`;
      }),
    );
  group
    .command('list')
    .description('list the accounts and their roles')
    .addArgument(folderArgument())
    .action((folder: string | undefined) =>
      using(folder, async (accounts) => {
        const rows = (await accounts.list()).map(({ name, role }) => `${name}: ${role}`);
        return rows.join('\n') || `There are no accounts for ${whose(folder)}.`;
      }),
    );
}

/** Never an argument, which the shell's history and the list of processes would show. With no output, nothing echoes. */
async function askPassword(): Promise<string> {
  const { isTTY } = process.stdin;
  const reader = createInterface({ input: process.stdin, terminal: isTTY });
  const lines = reader[Symbol.asyncIterator]();
  const ask = async (prompt: string): Promise<string> => {
    if (isTTY) process.stderr.write(prompt);
    const line = await lines.next();
    if (isTTY) process.stderr.write('\n');
    return line.done ? refuse('No password was given.') : line.value.trim();
  };
  try {
    const password = await ask('Password: ');
    if (isTTY && (await ask('The same again: ')) !== password) refuse('Those were not the same.');
    return password;
  } finally {
    reader.close();
  }
}
