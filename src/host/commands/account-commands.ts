import type { Accounts } from '../accounts/accounts.js';
import { isSameSecret } from '../accounts/password-hash.js';
import { ROLES } from '../accounts/roles.js';
import { Attempts } from '../game/attempts.js';
import type { Court } from '../game/court.js';
import { report } from '../game/moderation.js';
import type { Player } from '../game/player.js';
import { requireRole } from '../game/rights.js';
import { followAccounts, logIn, logOut } from '../game/staff.js';
import { refuse } from '../problems.js';
import type { Command, Invocation } from './commands.js';

function loginCommand(accounts: Accounts): Command {
  const attempts = new Attempts();
  const attempt = async ({ court, player, args }: Invocation): Promise<void> => {
    const shared = court.settings.moderator_password;
    if (shared === '' && (await accounts.list()).length === 0)
      refuse('This server has no moderator password and no accounts, so nobody can log in.');
    const isShared = shared !== '' && isSameSecret(args.sentence(), shared);
    const [name, password] = [args.word(), args.remainder()];
    const wasRight = attempts.spend(player);
    const account = isShared || password === '' ? undefined : await accounts.verify(name, password);
    if (!isShared && !account) {
      record(court, player, 'gave a wrong moderator password');
      refuse('That is not the password.');
    }
    wasRight();
    if (!court.players.has(player.id)) return;
    logIn(court, player, account?.role ?? 'moderator', account);
    record(court, player, `logged in as ${account ? `${account.name}, ${account.role}` : 'a moderator'}`);
  };
  return {
    names: ['login'],
    usage: '[account] <password>',
    summary: 'Makes you a moderator.',
    run(invocation) {
      const { player } = invocation;
      if (player.moderator) refuse('You are already logged in.');
      return attempt(invocation).catch((error: unknown) => {
        player.send({ type: 'AUTH', state: 'failed' });
        throw error;
      });
    },
  };
}

function record(court: Court, player: Player, deed: string): void {
  court.log(`${player.label} ${deed}.`);
  court.minutes.note(player.area, 'moderation', deed, { by: player });
}

/** So that a server always keeps the admin who is changing it. */
function othersName({ player, args }: Invocation): string {
  const name = args.word().toLowerCase();
  return name === player.account?.name ? refuse('You cannot do that to your own account.') : name;
}

/** The names are akashi's, then Nyathena's. */
export function accountCommands(accounts: Accounts): Command[] {
  const done = async ({ court, player }: Invocation, deed: string): Promise<void> => {
    report(court, player, deed);
    await followAccounts(court, accounts);
  };
  const setPassword = async (invocation: Invocation, name: string, password: string): Promise<void> => {
    await accounts.setPassword(name, password);
    await done(invocation, `changed the password of the account ${name.toLowerCase()}.`);
  };
  return [
    loginCommand(accounts),
    {
      names: ['logout', 'unmod'],
      summary: 'Makes you an ordinary player again.',
      rank: 'junior',
      run: ({ court, player }) => logOut(court, player),
    },
    {
      names: ['changepass'],
      usage: '<password> [account]',
      summary: "Changes your account's password or, for an admin, another's.",
      rank: 'junior',
      run(invocation) {
        const { player, args } = invocation;
        const password = args.word();
        if (!args.empty) requireRole(player, 'admin');
        const name = args.remainder() || player.account?.name;
        return setPassword(
          invocation,
          name ?? refuse("You logged in with the shared password, which is set in the host's settings."),
          password,
        );
      },
    },
    {
      names: ['resetpass'],
      usage: '<account> <password>',
      summary: 'Gives an account a new password.',
      rank: 'admin',
      run: (invocation) => setPassword(invocation, invocation.args.word(), invocation.args.sentence()),
    },
    {
      names: ['adduser', 'mkusr'],
      usage: `<account> <password> [${ROLES.join('|')}]`,
      summary: 'Opens an account, for a moderator unless you name another role.',
      rank: 'admin',
      async run(invocation) {
        const { args } = invocation;
        const [name, password, role] = [
          args.word(),
          args.word(),
          args.empty ? 'moderator' : args.choice(ROLES),
        ] as const;
        await accounts.add(name, password, role);
        await done(invocation, `opened the account ${name.toLowerCase()}, with the role ${role}.`);
      },
    },
    {
      names: ['removeuser', 'rmusr'],
      usage: '<account>',
      summary: 'Closes an account, and logs out whoever is using it.',
      rank: 'admin',
      async run(invocation) {
        const name = othersName(invocation);
        await accounts.remove(name);
        await done(invocation, `closed the account ${name}.`);
      },
    },
    {
      names: ['setrole', 'setperms'],
      usage: `<account> <${ROLES.join('|')}>`,
      summary: "Changes an account's role.",
      rank: 'admin',
      async run(invocation) {
        const [name, role] = [othersName(invocation), invocation.args.choice(ROLES)] as const;
        await accounts.setRole(name, role);
        await done(invocation, `gave the account ${name} the role ${role}.`);
      },
    },
    {
      names: ['listusers'],
      summary: 'Lists the accounts and their roles.',
      rank: 'admin',
      async run({ player }) {
        const rows = (await accounts.list()).map(({ name, role }) => `${name}: ${role}`);
        player.tell(rows.join('\n') || 'There are no accounts.');
      },
    },
  ];
}
