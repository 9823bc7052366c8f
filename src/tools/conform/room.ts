import { managedAreas } from '../../client/visit/commands/cm-seat.js';
import { musicCategories } from '../../court/session/music-list.js';
import { currentHub } from '../../court/session/hubs.js';
import { timeLeft, type Timer } from '../../court/session/timers.js';
import type { Choice } from '../../protocol/dialects/dialect.js';
import { BANNERS, SPECTATOR } from '../../protocol/shared-packets.js';
import type { Player } from './player.js';
import { insist, type Check, type Trial } from './trial.js';

/** The reserved `.invalid` never resolves, should a server try to fetch it. */
const LINK = 'https://tracks.invalid/tune.opus';

const STATUSES: readonly (readonly [Choice, RegExp])[] = [
  ['casing', /\bcasing/i],
  ['needsPlayers', /\blooking/i],
  ['recess', /\brecess/i],
  ['rolePlay', /\brp/i],
  ['gaming', /\bgaming/i],
  ['idle', /\bidle/i],
];

export function firstTrack({ host }: Trial): string {
  const track = musicCategories(host.session.music).flatMap(({ tracks }) => tracks)[0];
  insist(track, 'the server lists no music');
  return track;
}

async function seeLock(trial: Trial, lock: string): Promise<void> {
  await trial.see(() => trial.area?.lock === lock, `the area become ${lock}`);
}

function guestReadsDocument({ guest }: Trial): Promise<string> {
  return guest.ask(() => guest.visit.ooc.deliver('/doc'));
}

export const TAKING_CHARGE: readonly Check[] = [
  { name: 'Logging in', needs: 'login', run: (trial) => trial.logIn() },
  {
    name: 'Becoming CM',
    tools: ['becomeCm'],
    async run(trial) {
      await trial.use('becomeCm');
      await trial.see(() => trial.area?.manager, 'a CM');
      await trial.host.until(
        () => managedAreas(trial.host.session).length > 0,
        'the client does not know that it is CM',
      );
      insist(managedAreas(trial.guest.session).length === 0, 'the second player takes itself for the CM');
    },
  },
];

export const ROOM: readonly Check[] = [
  {
    name: 'Playing and stopping a track',
    async run(trial) {
      const { host, guest } = trial;
      const track = firstTrack(trial);
      host.visit.actions.playTrack(track);
      await trial.see(() => guest.session.track === track, 'the track');
      host.visit.actions.stopMusic();
      await trial.see(() => guest.session.track === '', 'the music stop');
    },
  },
  {
    name: 'Playing a link',
    tools: ['play'],
    async run(trial) {
      const told = await trial.use('play', { text: LINK });
      if (/whitelist|allowed|approved|origin/i.test(told)) return 'setting';
      await trial.see(() => trial.guest.session.track === LINK, 'the link play');
      return 'yes';
    },
  },
  {
    name: 'Banners and penalties',
    async run(trial) {
      const { host, guest } = trial;
      host.visit.speech.edit({ side: 'jud' });
      await trial.say();
      for (const banner of ['guilty', 'not-guilty'] as const) {
        host.visit.actions.showBanner(banner);
        const shown = (): boolean =>
          guest.heard('RT').some(({ variant }) => variant === BANNERS[banner].variant);
        await guest.until(shown, `the second player never saw ${banner}`);
      }
      const value = guest.session.penalties.defense === 7 ? 6 : 7;
      host.visit.actions.setPenalty('defense', value);
      await trial.see(() => guest.session.penalties.defense === value, 'the penalty');
    },
  },
  {
    name: 'Changing the background',
    tools: ['background'],
    async run(trial) {
      // Servers may take only the backgrounds on a list, and the present one is sure to be there.
      await trial.use('background', { text: trial.host.session.background });
      await trial.see(() => trial.guest.heard('BN').length > 0, 'the background');
    },
  },
  {
    name: 'The area’s status',
    tools: ['status'],
    async run(trial) {
      // With more than one hub, KFO-Server sends no statuses to anybody.
      const listed = currentHub(trial.guest.session) === undefined;
      for (const [name, shown] of STATUSES) {
        const choice = trial.dialect.choices[name];
        if (choice === undefined) continue;
        await trial.use('status', { choice });
        await trial.see(
          () => shown.test(listed ? (trial.area?.status ?? '') : trial.guest.told),
          `the status ${choice}`,
        );
      }
      return listed ? 'yes' : 'answered';
    },
  },
  {
    name: 'The case document',
    tools: ['setDocument', 'clearDocument'],
    async run(trial) {
      const text = 'https://cases.invalid/brief';
      await trial.use('setDocument', { text });
      insist((await guestReadsDocument(trial)).includes(text), 'the second player could not read it');
      if (!trial.dialect.tools.clearDocument) return;
      await trial.use('clearDocument');
      insist(!(await guestReadsDocument(trial)).includes(text), 'it was not cleared');
    },
  },
  {
    name: 'Listing who is here',
    tools: ['listPlayers'],
    async run(trial) {
      await trial.use('listPlayers');
      await trial.host.until(
        () => trial.host.told.includes(trial.guest.visit.speech.folder),
        'the second player was not listed',
      );
    },
  },
  {
    name: 'Timers',
    tools: ['startTimer', 'pauseTimer', 'resumeTimer', 'hideTimer'],
    async run(trial) {
      const timer = (): Timer => trial.guest.session.timers[1] as Timer;
      await trial.use('startTimer', { timer: '1', time: '5' });
      await trial.see(() => timer().visible && timer().endsAt !== null, 'the timer run');
      await trial.use('pauseTimer', { timer: '1' });
      await trial.see(
        () => timer().endsAt === null && Math.abs(timeLeft(timer(), 0) - 300_000) < 30_000,
        'it pause',
      );
      await trial.use('resumeTimer', { timer: '1' });
      await trial.see(() => timer().endsAt !== null, 'it resume');
      await trial.use('hideTimer', { timer: '1' });
      await trial.see(() => !timer().visible, 'it go');
    },
  },
  {
    name: 'Moving a player to a side',
    tools: ['moveToSide'],
    async run(trial) {
      await trial.use('moveToSide', { ...(await trial.aboutGuest()), side: 'hlp' });
      await trial.see(() => trial.guest.visit.speech.side === 'hlp', 'its side change');
    },
  },
  {
    name: 'Adding and removing a CM',
    tools: ['addCm', 'removeCm'],
    async run(trial) {
      const about = await trial.aboutGuest();
      // tsuserver3 takes this only from a CM who is no moderator, and only while CMs keep the evidence.
      if (/cannot 'nominate'/.test(await trial.use('addCm', about))) {
        await trial.use('evidenceMode', { choice: trial.dialect.choices.cms });
        await trial.use('logOut');
        await trial.use('addCm', about);
        await trial.logIn();
      }
      await trial.see(() => managedAreas(trial.guest.session).length > 0, 'itself become CM');
      await trial.use('removeCm', about);
      await trial.see(() => managedAreas(trial.guest.session).length === 0, 'itself stop being CM');
    },
  },
  {
    name: 'Spectators only, locking and opening',
    tools: ['lock', 'spectatorsOnly', 'unlock'],
    async run(trial) {
      for (const [tool, lock] of [
        ['spectatorsOnly', 'spectatable'],
        ['lock', 'locked'],
      ] as const) {
        await trial.use(tool);
        await seeLock(trial, lock);
        await trial.use('unlock');
        await seeLock(trial, 'free');
      }
    },
  },
  {
    name: 'Sending out, inviting and uninviting',
    tools: ['sendOut', 'invite', 'uninvite'],
    async run(trial) {
      const { guest } = trial;
      const about = await trial.aboutGuest();
      await trial.use('lock');
      try {
        await trial.use('sendOut', about);
        await trial.see(() => !guest.isIn(trial.court), 'itself sent out');
        await trial.use('invite', about);
        insist(await guest.move(trial.court), 'the invitation did not let it in');
        await trial.use('uninvite', about);
        await guest.caughtUp();
        // KFO-Server keeps a player in a locked area, and Athena has sent them out by now.
        if (guest.isIn(trial.court)) await trial.use('sendOut', about);
        await trial.see(() => !guest.isIn(trial.court), 'itself sent out again');
        insist(!(await guest.move(trial.court)), 'it got in with no invitation');
      } finally {
        await trial.use('unlock');
      }
    },
  },
  {
    name: 'Spectating, and moving as a spectator',
    alsoUses: ['spectate', 'moveAsSpectator'],
    async run(trial) {
      const { host, guest } = trial;
      const { charId } = guest.session;
      guest.visit.seat.choose(SPECTATOR);
      await guest.until(() => guest.session.charId === SPECTATOR, 'it is no spectator');
      // Some servers tell only the others, and some only the player.
      const freed = ({ session }: Player): boolean => session.taken[charId ?? -1] === false;
      await guest.caughtUp();
      await host.until(() => freed(host) || freed(guest), 'its character was not freed');
      insist(await guest.move(trial.lobby), 'it could not move');
      insist((guest.session.charId ?? SPECTATOR) === SPECTATOR, 'it was given a character');
    },
  },
  {
    name: 'Going to another hub and back',
    tools: ['enterHub'],
    offered: (session) => currentHub(session) !== undefined,
    async run(trial) {
      const { guest } = trial;
      const home = currentHub(guest.session)?.id ?? 0;
      guest.visit.seat.browseHubs();
      await guest.until(() => guest.session.hubs.length > 1, 'no hubs were listed');
      for (const id of [guest.session.hubs.find((hub) => hub.id !== home)?.id ?? 0, home]) {
        guest.visit.seat.enterHub(id);
        await guest.until(() => currentHub(guest.session)?.id === id, `hub ${id} was not entered`);
      }
    },
  },
];
