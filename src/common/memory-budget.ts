/** All that the client may keep in memory to save fetching or decoding it again. */
export const MEMORY_BUDGET_BYTES = 96 * 2 ** 20;

const share = (twentyFourths: number): number => (MEMORY_BUDGET_BYTES / 24) * twentyFourths;

/** Each cache's part of the budget, in bytes. */
export const MEMORY = {
  /** Decoded pictures. What is on stage stays even when it is larger. */
  pictures: share(8),
  /** Files as fetched. One that the disk holds stays only for a moment. */
  files: share(4),
  sounds: share(3),
  /** Pixel buffers waiting to be used again. */
  spareBuffers: share(4),
  /** What is known of each asset, in each tab. */
  answers: share(2),
  listings: share(1),
  floorSprites: share(2),
} as const;
