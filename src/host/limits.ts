/** Fixed limits. Those an owner may change are under `[limits]` in the settings file. */
export const LIMITS = {
  frameBytes: 32 * 1024,
  /** Unsent bytes at which a reader counts as too slow. Several times the largest list a join sends. */
  backlogBytes: 2 * 1024 * 1024,
  /** Settings, trial, floor and INI files. */
  textFileBytes: 4 * 1024 * 1024,
  /** How long a socket may stay silent before its `HI`, or in the middle of an HTTP exchange. */
  silenceMs: 30_000,
  /** The gap between pings, and the time to answer one. A dead peer is found within twice this. */
  pingMs: 25_000,
  /** The time a session has to answer when its player connects again, before it is taken over. */
  takeoverMs: 3000,
  heldSeatMs: 5 * 60_000,
  /** A client fetches many assets at once, so it holds more sockets than its one game connection. */
  socketsPerConnection: 24,
  icText: 512,
  oocText: 1024,
  name: 30,
  /** The name of a file, a side or a piece of evidence. */
  label: 255,
  evidenceItems: 100,
  evidenceDescription: 4096,
  statements: 50,
  testimoniesEach: 20,
  testimonies: 1000,
  testimonyBytes: 48 * 1024,
  caseAreasEach: 5,
  /** How long a case's area stays empty, if it has evidence or a held seat or has not been entered yet. */
  caseAreaMs: 30 * 60_000,
  filteredWords: 500,
  /** How long one visit must last for a lockdown to let its player in. */
  regularAfterMs: 10 * 60_000,
  modCallGapMs: 30_000,
  loginAttempts: 5,
  loginRetryMs: 60_000,
} as const;
