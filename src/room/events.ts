import type { GameName } from './model.js';
import type { SavedRoom } from './saved.js';

/** What a tick reports to whoever runs the room. */
export type RoomEvent =
  | { type: 'side'; player: number; side: string }
  | { type: 'door'; player: number; area: string }
  | { type: 'teleport'; player: number; area: string; pad: string }
  | { type: 'approached'; player: number; arrived: boolean }
  | { type: 'handed'; player: number; hand: string }
  | { type: 'gameStarted'; game: GameName; seconds: number }
  | { type: 'verdict'; verdict: 'guilty' | 'notGuilty' | 'hung'; guilty: number; notGuilty: number }
  | { type: 'botSpeech'; name: string; text: string }
  | { type: 'message'; player: number | null; text: string }
  | { type: 'refused'; player: number; reason: string }
  | { type: 'save'; saved: SavedRoom }
  | { type: 'error'; source: string; error: unknown }
  | { type: 'closed' };

/** Thrown by a command that cannot be carried out. Its message is for the player. */
export class Refusal extends Error {}
