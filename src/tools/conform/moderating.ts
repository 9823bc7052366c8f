import { setTimeout as delay } from 'node:timers/promises';
import { KICK, sanction, sanctionForm } from '../../client/visit/commands/sanctions.js';
import type { Tool } from '../../protocol/dialects/dialect.js';
import { firstTrack } from './room.js';
import { insist, type Check, type Trial } from './trial.js';

const REASON = '-x "Conformance" run';

/** `attempt` has the guest try what the first tool forbids, and says whether it worked. */
function restraint(
  name: string,
  tools: readonly [Tool, Tool],
  attempt: (trial: Trial) => Promise<boolean>,
): Check {
  return {
    name,
    tools,
    needs: 'login',
    async run(trial) {
      const about = await trial.aboutGuest();
      await trial.use(tools[0], about);
      const stopped = !(await attempt(trial));
      await trial.use(tools[1], about);
      insist(stopped, 'the player was not stopped');
      insist(await attempt(trial), 'the player was not let go on');
    },
  };
}

async function guestPlays(trial: Trial): Promise<boolean> {
  const { guest } = trial;
  guest.forget();
  guest.visit.actions.playTrack(firstTrack(trial));
  await guest.until(() => guest.heard('MC').length + guest.notices.length > 0, 'no word of the track');
  return guest.heard('MC').length > 0;
}

function removal(name: string, minutes: number, needs: Check['needs']): Check {
  return {
    name,
    needs,
    offered: (session) => sanctionForm(session) !== undefined,
    removes: true,
    alsoUses: [minutes === KICK ? 'kick' : 'ban'],
    async run(trial) {
      const target = (await trial.aboutGuest())[sanctionForm(trial.host.session)?.target ?? 'id'];
      sanction(trial.host.visit, target ?? '', minutes, REASON);
      await trial.see(() => trial.guest.ending?.includes(REASON), 'the reason for its removal');
      // A server may remove everybody at the address.
      trial.host.visit.link.leave();
    },
  };
}

export const MODERATING: readonly Check[] = [
  restraint(
    'Muting',
    ['mute', 'unmute'],
    async (trial) => (await trial.guest.visit.speech.deliver({ text: trial.fresh('May I') })).delivered,
  ),
  restraint(
    'Muting in OOC',
    ['muteOoc', 'unmuteOoc'],
    async (trial) => (await trial.guest.visit.ooc.deliver(trial.fresh('May I'))).delivered,
  ),
  restraint('Blocking from music', ['blockMusic', 'unblockMusic'], guestPlays),
  {
    name: 'Announcing',
    tools: ['announce'],
    needs: 'login',
    async run(trial) {
      const text = trial.fresh('All rise');
      await trial.use('announce', { text });
      await trial.see(() => trial.guest.heard('CT').some((line) => line.text.includes(text)), 'it');
    },
  },
  {
    name: 'A case alert',
    offered: ({ features }) => features.has('casing_alerts'),
    async run(trial) {
      const { host, guest } = trial;
      guest.visit.actions.watchCases(['defense']);
      await guest.visit.ooc.deliver(trial.fresh('Watching'));
      host.visit.actions.announceCase('The Teacup', ['defense']);
      await trial.see(
        () => guest.heard('CASEA').some(({ text }) => text.includes('The Teacup')),
        'the alert',
      );
    },
  },
  {
    name: 'Calling a moderator',
    needs: 'login',
    async run({ host, guest }) {
      const call = (): Promise<string> =>
        guest.ask(() => guest.visit.actions.callModerator('Please look in'));
      // Nyathena takes no call from a new address in its first minute.
      const seconds = /must wait (\d\d?) second/.exec(await call())?.[1];
      if (seconds) await delay(1000 * (Number(seconds) + 1)).then(call);
      await host.until(
        () => host.heard('ZZ').some(({ text }) => text.includes('Please look in')),
        'no call came',
      );
    },
  },
  {
    name: 'Listing and lifting bans',
    tools: ['unban', 'listBans'],
    needs: 'login',
    async run(trial) {
      if (trial.dialect.tools.listBans) await trial.use('listBans');
      // A ban of the run's own would shut out its moderator too, and nobody else's may be lifted.
      await trial.use('unban', { number: '999999999' });
      return 'answered';
    },
  },
  {
    name: 'Stepping down as CM',
    tools: ['stepDown'],
    async run(trial) {
      await trial.use('stepDown');
      await trial.see(() => trial.area?.manager === '', 'the CM go');
    },
  },
  {
    name: 'Logging out',
    tools: ['logOut'],
    needs: 'login',
    async run(trial) {
      await trial.use('logOut');
      await trial.host.until(() => trial.host.session.auth === 'logged-out', 'it is still logged in');
      await trial.logIn();
    },
  },
  removal('Kicking', KICK, 'login'),
  removal('Banning', 1, 'ban'),
];
