import { EVIDENCE_MODES } from '../config/settings.js';
import type { Lock } from '../game/area.js';
import { setEvidenceMode } from '../game/evidence.js';
import { grant, revoke } from '../game/grants.js';
import type { Player } from '../game/player.js';
import { moveToArea, setLock, setManager, setSide } from '../game/presence.js';
import { requireSteward, requireVoice, requireWithin } from '../game/rights.js';
import { isPlayersSecret } from '../game/secrets.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import type { Command } from './commands.js';

function lockCommand(names: Command['names'], lock: Lock, summary: string): Command {
  return {
    names,
    summary,
    rank: 'cm',
    run({ court, player, area }) {
      if (lock !== 'FREE' && area === court.areas[0])
        refuse('Everyone arrives in this area, so it stays open.');
      setLock(court, area, lock);
      area.announce(`${player.label} made this area ${lock.toLowerCase()}.`);
      const here = [...area.players].map(({ key }) => key);
      const authors = area.evidence.items.filter(isPlayersSecret).map(({ secret }) => secret?.author ?? '');
      if (lock !== 'FREE' && authors.some((author) => !here.includes(author)))
        player.tell('Someone who is away has hidden evidence here, and may still come in.');
    },
  };
}

/** A CM who came later must not be able to take an author's case from them. */
function requireRemovable(player: Player, target: Player): void {
  if (target.key === player.key || player.moderator) return;
  if (player.area.evidence.hasSecretsOf(target.key))
    refuse(`${target.label} has hidden evidence here, so only a moderator may do that.`);
  if (target.key === player.area.maker)
    refuse(`${target.label} made this area, so only a moderator may do that.`);
}

export const MANAGER_COMMANDS: readonly Command[] = [
  {
    names: ['cm'],
    usage: '[id]',
    summary: 'Takes charge of an area that has no CM, or adds a fellow CM, who sees your hidden evidence.',
    run({ court, player, area, args }) {
      const target = args.empty ? player : args.playerHere(player);
      if (target === player && area.managers.has(player)) refuse(`${target.label} is already a CM here.`);
      if (target === player && area.evidence.hasSecretsOf(player.key)) requireVoice(player);
      else requireSteward(player);
      grant(player, target, null);
      if (area.managers.has(target)) {
        player.tell(`${target.label} is already a CM here, and now sees your hidden evidence.`);
        return;
      }
      setManager(court, target, true);
      area.announce(`${target.label} is now a CM.`);
    },
  },
  {
    names: ['uncm'],
    usage: '[id]',
    summary: 'Steps down, or removes another CM.',
    rank: 'cm',
    run({ court, player, area, args }) {
      const target = args.empty ? player : args.playerHere(player);
      if (!area.managers.has(target)) refuse(`${target.label} is not a CM here.`);
      revoke(player, ({ to, side }) => to === target.key && side === null);
      requireRemovable(player, target);
      setManager(court, target, false);
      area.announce(`${target.label} is no longer a CM.`);
    },
  },
  lockCommand(['lock', 'area_lock'], 'LOCKED', 'Lets in only those who are here or invited.'),
  lockCommand(
    ['spectatable', 'area_spectate'],
    'SPECTATABLE',
    'Lets others in to watch, but not to take part.',
  ),
  lockCommand(['unlock', 'area_unlock'], 'FREE', 'Opens the area to all.'),
  {
    names: ['invite'],
    usage: '<id>',
    summary: 'Lets a player into a closed area.',
    rank: 'cm',
    run({ player, area, args }) {
      const target = args.player();
      area.invited.add(target);
      if (target.area === area) area.changed(target);
      target.tell(`${player.label} invited you to ${area.name}.`);
      player.tell(`You invited ${target.label}.`);
    },
  },
  {
    names: ['uninvite'],
    usage: '<id>',
    summary: 'Takes an invitation back.',
    rank: 'cm',
    run({ player, area, args }) {
      const target = args.player();
      if (!area.invited.delete(target)) refuse(`${target.label} was not invited.`);
      if (target.area === area) area.changed(target);
      target.tell(`You are no longer invited to ${area.name}.`);
      player.tell(`${target.label} is no longer invited.`);
    },
  },
  {
    names: ['area_kick'],
    usage: '<id>',
    summary: 'Sends a player back to the first area.',
    rank: 'cm',
    run({ court, player, area, args }) {
      const target = args.playerHere(player);
      if (area === court.areas[0]) refuse('This is the first area.');
      if (target.moderator) refuse('Moderators cannot be sent out.');
      revoke(player, ({ to }) => to === target.key);
      requireRemovable(player, target);
      area.invited.delete(target);
      area.admitted.delete(target.key);
      area.announce(`${player.label} sent ${target.label} out.`);
      moveToArea(court, target, court.areas[0]);
    },
  },
  {
    names: ['forcepos'],
    usage: '<side> <id>',
    summary: 'Gives a player a side, and with it your hidden evidence for that side.',
    rank: 'cm',
    run({ player, area, args }) {
      const [side, target] = [args.word(), args.playerHere(player)];
      requireWithin(LIMITS.label, 'A side', side);
      grant(player, target, side);
      setSide(target, side);
      area.announce(`${player.label} moved ${target.label} to ${side}.`);
    },
  },
  {
    names: ['evidence_mod'],
    usage: `<${EVIDENCE_MODES.join('|')}>`,
    summary:
      'Sets who may change evidence. When hidden, <owner=def,pro> in a description keeps it for those you give that side.',
    rank: 'cm',
    run({ player, area, args }) {
      setEvidenceMode(player, args.choice(EVIDENCE_MODES));
      area.announce(`${player.label} set the evidence mode to ${area.evidence.mode}.`);
    },
  },
  {
    names: ['subtheme'],
    usage: '[name]',
    summary: 'Suggests a subtheme to the clients here, or takes it back.',
    rank: 'cm',
    run({ player, area, args }) {
      area.subtheme = args.remainder();
      area.send({ type: 'ST', subtheme: area.subtheme, reload: true });
      player.tell(`The subtheme is ${area.subtheme || 'unset'}.`);
    },
  },
];
