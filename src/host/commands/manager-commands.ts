import { EVIDENCE_MODES } from '../config/settings.js';
import type { Lock } from '../game/area.js';
import { moveToArea, setLock, setManager, setSide } from '../game/presence.js';
import { requireSteward, requireWithin } from '../game/rights.js';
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
    },
  };
}

export const MANAGER_COMMANDS: readonly Command[] = [
  {
    names: ['cm'],
    usage: '[id]',
    summary: 'Takes charge of an area that has no CM, or adds another CM.',
    run({ court, player, area, args }) {
      const target = args.empty ? player : args.playerHere(player);
      if (area.managers.has(target)) refuse(`${target.label} is already a CM here.`);
      requireSteward(player);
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
      area.invited.delete(target);
      area.announce(`${player.label} sent ${target.label} out.`);
      moveToArea(court, target, court.areas[0]);
    },
  },
  {
    names: ['forcepos'],
    usage: '<side> <id>',
    summary: "Changes a player's side.",
    rank: 'cm',
    run({ player, area, args }) {
      const [side, target] = [args.word(), args.playerHere(player)];
      requireWithin(LIMITS.label, 'A side', side);
      setSide(target, side);
      area.announce(`${player.label} moved ${target.label} to ${side}.`);
    },
  },
  {
    names: ['evidence_mod'],
    usage: `<${EVIDENCE_MODES.join('|')}>`,
    summary: 'Sets who may change evidence. When hidden, <owner=def,pro> in a description says who sees it.',
    rank: 'cm',
    run({ player, area, args }) {
      area.evidenceMode = args.choice(EVIDENCE_MODES);
      area.sendEvidence();
      area.announce(`${player.label} set the evidence mode to ${area.evidenceMode}.`);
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
