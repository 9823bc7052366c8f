/** All that differs between families of servers, as each behaves with its sample settings. */
import type { Feature } from '../features.js';
import { escapeField } from '../frame.js';
import type { AuthState } from '../server-packets.js';

/** At most `count` packets in any `ms`. */
export interface Rate {
  readonly count: number;
  readonly ms: number;
}

/** `packet` covers everything sent, and `message` all chat, music, moves and picks. The others cover one kind each. */
export type RateKind =
  'packet' | 'message' | 'ping' | 'ic' | 'ooc' | 'music' | 'banner' | 'penalty' | 'evidence' | 'modCall';

/** Lines of OOC with `{blanks}`, or one to be said in character. */
export type Syntax = string | { readonly ic: string };

/** What a control can ask of a server by a command. */
export type Tool =
  | 'background'
  | 'play'
  | 'privateMessage'
  | 'takeSide'
  | 'spectate'
  | 'moveAsSpectator'
  | 'enterHub'
  | 'swapEvidence'
  | 'dropEvidence'
  | 'kick'
  | 'ban'
  | 'becomeCm'
  | 'stepDown'
  | 'status'
  | 'lock'
  | 'spectatorsOnly'
  | 'unlock'
  | 'evidenceMode'
  | 'setDocument'
  | 'clearDocument'
  | 'listPlayers'
  | 'invite'
  | 'uninvite'
  | 'sendOut'
  | 'moveToSide'
  | 'addCm'
  | 'removeCm'
  | 'startTimer'
  | 'pauseTimer'
  | 'resumeTimer'
  | 'hideTimer'
  | 'record'
  | 'addStatement'
  | 'stopRecording'
  | 'recordMore'
  | 'examine'
  | 'listStatements'
  | 'nextStatement'
  | 'previousStatement'
  | 'goToStatement'
  | 'amend'
  | 'amendWithNext'
  | 'insertNext'
  | 'removeStatement'
  | 'clearTestimony'
  | 'mute'
  | 'unmute'
  | 'muteOoc'
  | 'unmuteOoc'
  | 'blockMusic'
  | 'unblockMusic'
  | 'announce'
  | 'listBans'
  | 'unban'
  | 'logOut';

/** What a tool's `{choice}` can be: an area's status, who may edit evidence, or a ban with no end. */
export type Choice =
  | 'casing'
  | 'needsPlayers'
  | 'recess'
  | 'rolePlay'
  | 'gaming'
  | 'idle'
  | 'everybody'
  | 'cms'
  | 'hidden'
  | 'moderators'
  | 'forGood';

/** What a server drops whatever its settings. `court/compose/refusals.ts` recognises each. */
export type Rule = 'link' | 'ooc-in-ic' | 'named-shout' | 'ooc-repeat' | 'ooc-dot' | 'ooc-spectator';

/** A command to suggest. `names` are separated by spaces, and share the rest. `help` is marked with `msg`. */
export type CommandRow = readonly [names: string, usage: string, help: string];

export interface Dialect {
  readonly family: string;
  /** Matches the name and version in the server's ID packet, with a space between. */
  readonly software: RegExp;

  /** Whether lengths are of the escaped text. */
  readonly countsEscaped: boolean;
  /** Python counts code points, Qt and JavaScript count UTF-16 units, and Go and Rust count bytes. */
  readonly counts: 'code points' | 'units' | 'bytes';
  /** Whether names are counted in escaped bytes, however lines are. */
  readonly countsNamesInBytes: boolean;
  readonly icLimit: number;
  readonly oocLimit: number;
  readonly shownameLimit: number;
  readonly oocNameLimit: number;
  /** Matches each sign that an OOC name may not hold. */
  readonly notInOocName: RegExp;
  /** Whether it takes such signs out itself, and passes the line. */
  readonly tidiesOocName: boolean;
  /** The largest frame that the server takes, in UTF-8 bytes. */
  readonly frameLimit: number;
  readonly lastColor: number;
  /** After anyone's message, an area takes no other for `base + min(most, perCharacter * length)` ms. */
  readonly icGap: { readonly base: number; readonly perCharacter: number; readonly most: number };
  readonly rates: Readonly<Partial<Record<RateKind, Rate>>>;
  /** Matches its reason for turning a player away who need only come back later. */
  readonly tooSoon: RegExp | null;

  /** Which earlier line a message may not repeat: the player's own last, or the area's last if it is theirs. */
  readonly refusesRepeatOf: 'own' | 'own, even blank' | 'area' | null;
  readonly refuses: readonly Rule[];
  /** Features that it announces, and that do not work. */
  readonly lacks: readonly Feature[];
  /** The text of a line with no words. */
  readonly blankPost: string;
  readonly allowsNarrator: boolean;
  /** Whether a line can wear another character's folder. Where it is `by area`, only its echo tells. */
  readonly iniswap: 'always' | 'by area';
  /** Whether tracks and areas are listed, and must be asked for, with `&` unescaped. */
  readonly rawAmpersandInLists: boolean;
  /** Whether a message's side becomes the player's, for pairing and evidence, without `/pos`. */
  readonly messageSetsSide: boolean;
  /** Whether every message is put on the side of the player's first, until `/pos` says otherwise. */
  readonly keepsSide: boolean;
  /** Whether stepping through a testimony moves the player to the witness's side, without a word. */
  readonly stepTakesSide: boolean;
  /** The only sides that it takes; empty if it takes any. */
  readonly sides: readonly string[];
  /** Matches its word that the player's side has changed. The first group is the side. */
  readonly putOnSide: RegExp | null;
  /** Whether `/pos` does something that should not wait for the player's next message. */
  readonly sideShowsAtOnce: boolean;
  /** Whether the player list takes a name from an empty OOC line, of which other servers complain. */
  readonly namedByEmptyLine: boolean;
  /** Whether the id in its ID packet is the player's, and not always 0. */
  readonly givesPlayerId: boolean;
  /** Matches its word that the player has moved. The first group is the area; without one, it is the first area. */
  readonly movedTo: RegExp | null;
  /** Whether it says so even after refusing the move. */
  readonly announcesRefusedMoves: boolean;
  /** Whether it takes `~stop.mp3` although that is not in its music list. */
  readonly knowsStopTrack: boolean;

  /** What the `swapEvidence` tool calls the first item. */
  readonly firstSwapNumber: number;
  /** Whether an `<owner=…>` tag hides an item, once the `evidenceMode` tool has been given `hidden`. */
  readonly hidesEvidence: boolean;
  /** Matches its word that it now hides them. Without one, it shows that by tagging each item in a CM's list. */
  readonly nowHidesEvidence: RegExp | null;
  /** Whether what a CM or a moderator adds is hidden from the others, unasked. */
  readonly hidesWhatManagersAdd: boolean;
  readonly listsBackgrounds: boolean;

  /** `prompt` wants the password as a line of its own, after a bare `/login`. `either` has accounts as well. */
  readonly login: 'password' | 'prompt' | 'account' | 'either';
  /** Its words for the result of a login, where it sends no AUTH packet. */
  readonly loginNotices: Readonly<Record<string, AuthState>>;
  /** Whether kicks and bans go by the MA packet rather than by the tools. */
  readonly takesModAction: boolean;
  readonly privateMessage: {
    readonly fromServer: boolean;
    /** Matches `name: text` of an OOC line that is one. Its groups are `from`, `text`, and maybe `id` and `character`. */
    readonly line: RegExp;
    /** The same for the server's word that the player's own was delivered, with `id` and `text`. */
    readonly receipt?: RegExp;
    /** It passes the words on unescaped, so a `#` or a `%` in them would end the packet. */
    readonly unescaped?: boolean;
  } | null;
  /** Matches the answer to the `listPlayers` tool. Without `row`, which gives an id and a character, it is tsuserver's. */
  readonly rollCall: { readonly reply: RegExp; readonly row?: RegExp } | null;
  /** A tool that is left out is not offered. */
  readonly tools: Readonly<Partial<Record<Tool, Syntax>>>;
  readonly choices: Readonly<Partial<Record<Choice, string>>>;
  /** A later row corrects an earlier one. */
  readonly commands: readonly CommandRow[];
  /** Commands that carry a password. They are kept out of sight on every server, since one can be mistyped there. */
  readonly passwordCommands: readonly string[];
  /** Matches a line that holds a password here, and is harmless elsewhere. */
  readonly passwordLine: RegExp | null;
  /** Matches its confirmation of a new password, up to the password's end. The first group is the words before it. */
  readonly repeatsPassword: RegExp | null;
  /** The same for its answer to a player who asks to see one. */
  readonly showsPassword: RegExp | null;
}

const UTF8 = new TextEncoder();

/** The length of some text, as the server counts it against its limits. */
export function countedLength(text: string, { counts, countsEscaped }: Dialect): number {
  const counted = countsEscaped ? escapeField(text) : text;
  if (counts === 'bytes') return UTF8.encode(counted).length;
  return counts === 'units' ? counted.length : Array.from(counted).length;
}

/** The same, for a showname or an OOC name. */
export function nameLength(name: string, dialect: Dialect): number {
  return dialect.countsNamesInBytes ? UTF8.encode(escapeField(name)).length : countedLength(name, dialect);
}

/** How long, in ms, the area refuses IC messages after one with this text. */
export function icGapAfter(text: string, dialect: Dialect): number {
  const { base, perCharacter, most } = dialect.icGap;
  return base + Math.min(most, perCharacter * countedLength(text, dialect));
}

export interface PrivateMessage {
  readonly from: string;
  /** The sender's player id, where the server gives it. */
  readonly id: number | null;
  readonly character?: string;
  readonly text: string;
}

/** Undefined for any other OOC line. */
export function readPrivateMessage(
  line: { readonly name: string; readonly text: string; readonly fromServer: boolean },
  { privateMessage }: Dialect,
): PrivateMessage | undefined {
  if (privateMessage?.fromServer !== line.fromServer) return undefined;
  const { from, id, character, text } = privateMessage.line.exec(`${line.name}: ${line.text}`)?.groups ?? {};
  if (from === undefined || text === undefined) return undefined;
  return { from, id: id === undefined ? null : Number(id), character, text };
}

/** Whom a private message of the player's reached, and in what words. Undefined for any other OOC line. */
export function readPrivateReceipt(
  line: Parameters<typeof readPrivateMessage>[0],
  { privateMessage }: Dialect,
): { readonly id: number; readonly text: string } | undefined {
  const { id, text } = privateMessage?.receipt?.exec(`${line.name}: ${line.text}`)?.groups ?? {};
  return line.fromServer && id !== undefined && text !== undefined ? { id: Number(id), text } : undefined;
}
