export const OPUS_RATE = 48_000;

/** The decoder settles in less than this. */
const RUN_UP = OPUS_RATE / 2;
/** A stream whose first page ends later than this was cut from a longer one, whose positions it keeps. */
const LATEST_FIRST_PAGE = 10 * OPUS_RATE;

/** The frames up to the end of an Ogg page: 0 for a header, and -1 if no packet ends on it. */
const positionOf = (page: Buffer): number => Number(page.readBigInt64LE(6));
const endsPacket = (page: Buffer): boolean => page[26 + page.readUInt8(26)] !== 255;

/** Leaves out the pages that lie well before frame `wanted`. `pages` starts with the headers, and `skipped` frames on. */
export async function seekOpus(
  source: AsyncGenerator<Buffer>,
  wanted: number,
): Promise<{ skipped: number; pages: AsyncGenerator<Buffer> }> {
  const headers: Buffer[] = [];
  const kept: Buffer[] = [];
  let skipped = 0;
  for (let reached = 0; reached < wanted;) {
    const next = await source.next();
    if (next.done) break;
    const position = positionOf(next.value);
    (kept.length === 0 && position <= 0 ? headers : kept).push(next.value);
    if (reached === 0 && position > LATEST_FIRST_PAGE) break;
    reached = Math.max(reached, position);
    // The decoder trims the last page by the position of the one before it, so two always stay.
    const isPast = (page: Buffer): boolean =>
      endsPacket(page) && positionOf(page) + RUN_UP <= Math.min(reached, wanted);
    const last = kept.splice(0, kept.slice(0, -2).findLastIndex(isPast) + 1).at(-1);
    if (last) skipped = positionOf(last);
  }
  async function* pages(): AsyncGenerator<Buffer> {
    yield* [...headers, ...kept];
    yield* source;
  }
  return { skipped, pages: pages() };
}
