import { messageOf } from '../../common/errors.js';
import type { AssetRef } from '../../content/asset-ref.js';
import { type AssetFile, type Demand, isPicture, sizeLimit } from '../asset-types.js';
import { parseContainer } from '../decode/container.js';
import { ImageError } from '../decode/image-types.js';
import { TransientError } from '../fetch/fetcher.js';
import { CancelledError } from '../fetch/lanes.js';
import { BRIEFLY, type Payload, checksumOf } from '../fetch/payload.js';
import type { MountStack } from '../mounts/mount-stack.js';
import { readMounted } from '../mounts/mount.js';
import type { Services } from '../services.js';
import type { Hit, Search } from './hunt.js';
import { type LocalHit, findLocal } from './local-files.js';
import type { Remote } from './remote.js';

/** Where one library's files come from at this moment. */
export interface Sources {
  readonly services: Services;
  readonly stacks: Record<LocalHit['source'], MountStack>;
  readonly remote: Remote | undefined;
  readonly character: Search['character'];
}

export interface Resolution {
  readonly file?: AssetFile;
  /** Why there is no file. */
  readonly reason: string;
  readonly tried: readonly string[];
  /** The answer rests on a failure that may pass: ask again, no sooner than this. */
  readonly retryAt?: number;
  /** The answer is from an earlier run. This asks the server whether it still holds. */
  readonly recheck?: () => Promise<Resolution>;
}

export const NOT_FOUND = 'not found';

/** Finds one asset in the mounts, the cache or the server. Rejects only when it is cancelled. */
export async function resolve(ref: AssetRef, sources: Sources, demand: Demand): Promise<Resolution> {
  const { services, stacks, remote, character } = sources;
  let localReason = NOT_FOUND;
  const { local, ahead } = await findLocal(ref, stacks, (hit) =>
    openMounted(ref, hit, services).catch((error: unknown) => {
      if (error instanceof ImageError) hit.stack.quarantine(hit.file);
      localReason = `${hit.file.location}: ${messageOf(error)}`;
      throw error;
    }),
  );
  const fallback = { file: local, reason: localReason, tried: ref.spellings.map(({ path }) => path) };
  if (!remote || ahead.length === 0) return fallback;

  const search: Search = { ref, spellings: ahead, demand, tried: [], character };
  const conclude = (hit: Hit | undefined): Resolution => {
    const absent = search.tried.length > 0 ? { ...fallback, tried: search.tried } : fallback;
    try {
      return hit ? { ...absent, file: openServed(ref, hit, remote, services) } : absent;
    } catch (error) {
      if (hit) services.fetcher.drop(hit.url);
      return { ...absent, reason: messageOf(error) };
    }
  };
  const ask = async (recalled?: Hit | 'absent'): Promise<Resolution> => {
    try {
      return conclude(await remote.find(search, recalled));
    } catch (error) {
      if (error instanceof CancelledError) throw error;
      const retryAt = error instanceof TransientError ? error.retryAt : undefined;
      return { ...conclude(recalled === 'absent' ? undefined : recalled), reason: messageOf(error), retryAt };
    }
  };

  const recalled = await remote.recall(search);
  const answer = recalled && conclude(recalled === 'absent' ? undefined : recalled);
  // A sound is asked for once, as it is played, so a correction would come too late.
  const isSound = ref.kind === 'sound' || ref.kind === 'blip';
  if (!answer || (isSound && !answer.file)) return ask(recalled);
  return { ...answer, recheck: () => ask(recalled) };
}

/** `file` is the path that was found, with its extension. */
function contentOf(ref: AssetRef, file: string, bytes: Uint8Array): Pick<AssetFile, 'picture' | 'text'> {
  if (ref.kind === 'text') return { text: { text: new TextDecoder().decode(bytes) } };
  if (!isPicture(ref.kind)) return {};
  const container = parseContainer(bytes);
  const { width, height, frames } = container;
  const path = file.replace(/\.\w+$/, '');
  const delays = frames.map(({ delay }) => delay);
  return {
    picture: { container, info: { path, extension: file.slice(path.length), width, height, delays } },
  };
}

function openServed(ref: AssetRef, hit: Hit, { reach, watch }: Remote, { fetcher }: Services): AssetFile {
  const { url, candidate } = hit;
  const path = candidate.spelling.path + candidate.format;
  const request = { url, reach, watch, limit: sizeLimit(ref.kind), demand: () => 'live' as const };
  return {
    id: `${url}#${hit.payload.checksum}`,
    path,
    source: 'server',
    size: hit.payload.bytes.length,
    ...contentOf(ref, path, hit.payload.bytes),
    read: reader(hit.payload.checksum, async () => (await fetcher.cached(url)) ?? fetcher.fresh(request)),
    discard: () => fetcher.drop(url),
  };
}

/** Mounted bytes are held under their own location, never under a server's URL, and never go to disk. */
async function openMounted(ref: AssetRef, hit: LocalHit, { memory }: Services): Promise<AssetFile> {
  const { file, spelling, format, source, stack } = hit;
  const key = `mount ${stack.id} ${file.location}`;
  const load = async (): Promise<Payload> => {
    const held = memory.get(key);
    if (held) return held;
    const bytes = await readMounted(file, sizeLimit(ref.kind));
    const payload = { bytes, checksum: await checksumOf(bytes) };
    memory.set(key, payload, BRIEFLY);
    return payload;
  };
  const { bytes, checksum } = await load();
  return {
    id: `${file.location}#${checksum}`,
    path: spelling.path + format,
    source,
    size: bytes.length,
    ...contentOf(ref, spelling.path + format, bytes),
    read: reader(checksum, load),
    discard: () => stack.quarantine(file),
  };
}

/** Frame offsets belong to one content, so a file that has changed since it was found is not handed out. */
function reader(checksum: number, load: () => Promise<Payload | undefined>): AssetFile['read'] {
  return async () => {
    const payload = await load();
    if (payload?.checksum !== checksum) throw new Error('the file has changed');
    return payload.bytes;
  };
}
