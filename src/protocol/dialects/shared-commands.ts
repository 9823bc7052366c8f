import { msg } from '../../common/i18n.js';
import type { CommandRow } from './dialect.js';

/** What every known family has, and so the best guess for an unknown one. */
export const UNIVERSAL: readonly CommandRow[] = [
  ['bg', '<background>', msg('Put up different scenery here')],
  ['cm', '[id]', msg('Take charge of this area, or add a CM')],
  ['doc', '[link]', msg('Show or set the case document')],
  ['help', '[command]', msg('Ask the server about its commands')],
  ['login', '<password>', msg('Take up your moderator’s powers')],
  ['motd', '', msg('Show the welcome message')],
  ['play', '<track>', msg('Put music on for this area')],
  ['pm', '<id> <text>', msg('Write to one player alone')],
  ['roll', '[dice]', msg('Roll dice for all to see')],
  ['status', '<idle|rp|casing|lfp|recess|gaming>', msg('Tell others what this area is doing')],
  ['unban', '<ban id>', msg('Let someone banned come back')],
  ['uncm', '[id]', msg('Step down as CM, or remove one')],
];

/** akashi, Assize and the tsuserver line. */
export const COMMON: readonly CommandRow[] = [
  ['announce', '<text>', msg('Speak to every area as the server')],
  ['area', '[area]', msg('See where you can go, or name a place to move')],
  ['area_kick', '<id>', msg('Send a player out of this area')],
  ['bans', '', msg('See who has been banned')],
  ['cleardoc', '', msg('Remove the case document')],
  ['coinflip', '', msg('Get heads or tails')],
  ['currentmusic', '', msg('Name the track that is playing')],
  ['evidence_mod', '<FFA|CM|Mods|HiddenCM>', msg('Set who may change evidence')],
  ['forcepos', '<side> <id>', msg('Move a player to a side')],
  ['g', '<text>', msg('Speak to every area')],
  ['getarea', '', msg('List the players here')],
  ['getareas', '', msg('List the players everywhere')],
  ['invite', '<id>', msg('Let a player into a closed area')],
  ['kick', '<ipid> <reason>', msg('Throw someone off the server')],
  ['m', '<text>', msg('Speak to the moderators')],
  ['mods', '', msg('List the moderators online')],
  ['need', '<text>', msg('Advertise for players')],
  ['pos', '<side>', msg('Change your side')],
  ['randomchar', '', msg('Take a free character at random')],
  ['switch', '<character>', msg('Play as someone else')],
  ['timer', '<number> [time]', msg('Show or set a timer')],
  ['uninvite', '<id>', msg('Take back an invitation')],
];

/** akashi, tsuserver3 and KFO-Server. */
export const CLASSIC: readonly CommandRow[] = [
  ['8ball', '<question>', msg('Get a random answer')],
  ['afk', '', msg('Mark yourself as away, or as back')],
  ['area_lock', '', msg('Keep out players who are not invited')],
  ['area_unlock', '', msg('Open this area to everyone')],
  ['baninfo', '<ban id>', msg('Show the details of a ban')],
  ['charcurse', '<id> [characters]', msg('Limit which characters a player may take')],
  ['disemvowel', '<id>', msg('Strip the vowels from a player’s lines')],
  ['judgelog', '', msg('List who last used the judge’s controls')],
  ['jukebox_skip', '', msg('Skip the jukebox’s track')],
  ['mutepm', '', msg('Turn private messages off or on')],
  ['notecard', '<text>', msg('Write a hidden note')],
  ['notecard_clear', '', msg('Throw hidden notes away')],
  ['notecard_reveal', '', msg('Show everyone’s notes')],
  ['ooc_mute', '<player>', msg('Silence a player out of character')],
  ['ooc_unmute', '<player>', msg('Let a player chat again')],
  ['rolla', '', msg('Roll an ability die')],
  ['rollp', '[dice]', msg('Roll dice in private')],
  ['shake', '<id>', msg('Shuffle the words of a player’s lines')],
  ['testimony', '', msg('List the recorded statements')],
  ['toggleadverts', '', msg('Turn adverts off or on')],
  ['toggleglobal', '', msg('Turn global chat off or on')],
  ['uncharcurse', '<id>', msg('Let a player take any character again')],
  ['undisemvowel', '<id>', msg('Give a player their vowels back')],
  ['unshake', '<id>', msg('Stop shuffling a player’s words')],
];

/** akashi and tsuserver3. */
export const AREA_RULES: readonly CommandRow[] = [
  ['a', '<area> <text>', msg('Speak in an area that you manage')],
  ['allow_blankposting', '', msg('Allow or forbid blank posts here')],
  ['allow_iniswap', '', msg('Allow or forbid iniswaps here')],
  ['area_spectate', '', msg('Let anyone watch, but only the invited speak')],
  ['gm', '<text>', msg('Speak to every area as a moderator')],
  ['lm', '<text>', msg('Speak here as a moderator')],
  ['s', '<text>', msg('Speak in every area that you manage')],
];

/** tsuserver3 and KFO-Server, which descends from it. */
export const TSUSERVER_LINE: readonly CommandRow[] = [
  ['anncase', '<text> <def> <pro> <jud> <jur> <steno>', msg('Announce a case and the roles that it needs')],
  ['ban', '<ipid> "reason" ["duration"]', msg('Ban a player’s address')],
  ['banhdid', '<ipid> "reason" ["duration"]', msg('Ban a player’s address and computer')],
  ['blockdj', '<id>', msg('Take the music controls from a player')],
  ['blockwtce', '<id>', msg('Take the judge’s controls from a player')],
  ['charids', '', msg('List the characters with their ids')],
  ['getafk', '[all]', msg('List the players who are away')],
  ['jukebox', '', msg('Show the jukebox’s queue')],
  ['jukebox_toggle', '', msg('Turn the jukebox on or off')],
  ['mute', '<ipid>', msg('Silence a player in character')],
  ['online', '', msg('Count the players online')],
  ['refresh', '', msg('Have the server read its configuration again')],
  ['reload', '', msg('Load your character afresh')],
  ['rolla_reload', '', msg('Have the server read its ability dice again')],
  ['rolla_set', '<name>', msg('Choose your ability die')],
  ['setcase', '<roles>', msg('Choose which case alerts you get')],
  ['unblockdj', '<id>', msg('Give a player the music controls back')],
  ['unblockwtce', '<id>', msg('Give a player the judge’s controls back')],
  ['unmod', '', msg('Stop being a moderator')],
  ['unmute', '<ipid>', msg('Let a player speak again')],
];

/** Athena, and Ferris-AO, which follows it. */
export const ATHENA_LINE: readonly CommandRow[] = [
  ['about', '', msg('Name the server’s software')],
  ['areainfo', '', msg('Show this area’s settings')],
  ['charselect', '', msg('Go back to the character list')],
  ['lock', '[-s]', msg('Keep out players who are not invited')],
  ['login', '<name> <password>', msg('Take up your moderator’s powers')],
  ['logout', '', msg('Stop being a moderator')],
  ['mod', '<text>', msg('Speak here as a moderator')],
  ['modchat', '<text>', msg('Speak to the moderators')],
  ['move', '<area>', msg('Go to another area')],
  ['mute', '<id>', msg('Take away someone’s voice')],
  ['narrator', '', msg('Talk without changing the picture')],
  ['unlock', '', msg('Open this area to everyone')],
  ['unmute', '<id>', msg('Let a player speak again')],
];
