/** The keys that step through what was sent from an input. */
export const HISTORY_KEYS = { up: 'older', down: 'newer' } as const;
