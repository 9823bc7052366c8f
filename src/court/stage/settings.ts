export interface StageSettings {
  /** The delay after each character at normal speed. */
  readonly crawlMs: number;
  /** How long finished text holds the stage. At 0, every message interrupts the last. */
  readonly stayMs: number;
  /** Characters to a blip; 0 is one blip a message. */
  readonly blipRate: number;
  readonly blipOnSpaces: boolean;
  /** Shouts clear the queue and interrupt. */
  readonly instantObjection: boolean;
  /** With more messages than this waiting, the oldest go straight to the log. 0 lets them all wait. */
  readonly backlogLimit: number;
  readonly shake: boolean;
  readonly flash: boolean;
  readonly effects: boolean;
  readonly frameEffects: boolean;
  readonly slides: boolean;
  readonly loopingSfx: boolean;
  readonly characterChatboxes: boolean;
  readonly stickers: boolean;
  /** False shows each character's own name in place of the one that its player typed. */
  readonly customShownames: boolean;
}

export const DEFAULT_STAGE_SETTINGS: StageSettings = {
  crawlMs: 40,
  stayMs: 200,
  blipRate: 2,
  blipOnSpaces: false,
  instantObjection: true,
  backlogLimit: 0,
  shake: true,
  flash: true,
  effects: true,
  frameEffects: true,
  slides: true,
  loopingSfx: true,
  characterChatboxes: true,
  stickers: true,
  customShownames: true,
};
