import { open, readdir, stat } from 'node:fs/promises';
import { extname, isAbsolute, join, relative, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import type { AssetEngine } from '../../assets/engine.js';
import type { Library } from '../../assets/library.js';
import { openMount } from '../../assets/mounts/mount-stack.js';
import { codeOf, messageOf } from '../../common/errors.js';
import { t } from '../../common/i18n.js';
import { DEMO_BYTE_LIMIT, type Demo, DemoReader } from '../../content/demo.js';
import type { Reach } from '../../net/address-rule.js';
import { ALL_FEATURES } from '../../protocol/features.js';
import { decodeServerFrame } from '../../protocol/server-decode.js';
import type { ServerPacketOf } from '../../protocol/server-packets.js';
import { PRACTICE_PACK } from '../files/shipped.js';
import { LOCAL_SERVER_FLAG } from './recorder.js';

const LINES_NAMED = 10;

export interface DemoFile {
  readonly path: string;
  readonly demo: Demo;
  /** The wall-clock time of its first packet, judging by when the file was last written. */
  readonly recordedAt: number;
  /** It is a zip that holds its own assets. */
  readonly bundled: boolean;
  /** The practice pack's folder, if that is where its whole cast is from. */
  readonly practicePack: string | undefined;
  /** The content of the server that it was recorded on. */
  readonly origin: { readonly url: string; readonly reach: Reach } | undefined;
}

async function readDemo(size: number, stream: Readable): Promise<Demo> {
  try {
    if (size > DEMO_BYTE_LIMIT) throw new Error(t('it is larger than the limit of 512 MiB'));
    const reader = new DemoReader();
    for await (const text of stream.setEncoding('utf8') as AsyncIterable<string>) reader.push(text);
    return reader.finish();
  } finally {
    stream.destroy();
  }
}

async function readPlain(path: string): Promise<Demo> {
  const file = await open(path);
  return readDemo((await file.stat()).size, file.createReadStream());
}

async function readBundled(path: string): Promise<Demo> {
  const zip = await openMount(path);
  try {
    const entry = [...zip.root.files].find(([name]) => name.endsWith('.demo'))?.[1];
    if (!entry) throw new Error(t('the zip holds no demo'));
    const { size, stream } = await entry.open();
    return await readDemo(size, stream);
  } finally {
    zip.close();
  }
}

function firstPacket<Type extends 'SC' | 'FL' | 'ASS'>(
  demo: Demo,
  type: Type,
): ServerPacketOf<Type> | undefined {
  const [decoded] = decodeServerFrame(
    demo.packets.find((packet) => packet.startsWith(`${type}#`)) ?? '',
    ALL_FEATURES,
  );
  return decoded?.ok ? (decoded.packet as ServerPacketOf<Type>) : undefined;
}

/** Anyone can write a demo, so only the player's own recording of a local server may name a private address. */
function originOf(demo: Demo, path: string, logFolder: string): DemoFile['origin'] {
  const url = firstPacket(demo, 'ASS')?.url.trim() ?? '';
  if (!/^https?:\/\/\S/i.test(url)) return undefined;
  const inside = relative(logFolder, path);
  const own = !inside.startsWith('..') && !isAbsolute(inside);
  return { url, reach: own && firstPacket(demo, 'FL')?.flags.includes(LOCAL_SERVER_FLAG) ? 'any' : 'public' };
}

async function isPractice(demo: Demo): Promise<boolean> {
  const cast = await readdir(join(PRACTICE_PACK, 'characters'));
  const listed = firstPacket(demo, 'SC')?.characters ?? [];
  return listed.length > 0 && listed.every(({ name }) => cast.includes(name));
}

/** Reads a demo or a bundle. `logFolder` holds the player's own recordings. Rejects with a message fit to show. */
export async function openDemoFile(given: string, logFolder: string): Promise<DemoFile> {
  const path = resolve(given);
  const bundled = extname(path).toLowerCase() === '.zip';
  const demo = await (bundled ? readBundled(path) : readPlain(path)).catch((cause: unknown) => {
    const absent = codeOf(cause) === 'ENOENT';
    const reason = absent ? t('there is no such file') : messageOf(cause);
    throw new Error(t('{path} cannot be played: {cause}', { path: given, cause: reason }), { cause });
  });
  const practicePack = (await isPractice(demo)) ? PRACTICE_PACK : undefined;
  const recordedAt = (await stat(path)).mtimeMs - (demo.times.at(-1) ?? 0);
  const origin = bundled ? undefined : originOf(demo, path, logFolder);
  return { path, demo, recordedAt, bundled, practicePack, origin };
}

/** What a viewer should know of a demo that is not whole. */
export function demoFlaws({ truncated, skippedLines }: Demo): string[] {
  const lines =
    skippedLines.slice(0, LINES_NAMED).join(', ') + (skippedLines.length > LINES_NAMED ? '…' : '');
  return [
    ...(truncated ? [t('This demo is cut off. It plays up to the cut.')] : []),
    ...(lines === ''
      ? []
      : [t('These lines of the demo hold no packet, and are skipped: {lines}', { lines })]),
  ];
}

/** Where a demo's assets come from: its bundle, or else the mounts and then `assets` or its own server. */
export function libraryFor(engine: AssetEngine, file: DemoFile, assets: string | undefined): Library {
  const bundle = file.bundled ? file.path : assets === undefined ? file.practicePack : undefined;
  const library = engine.library({ bundle });
  if (assets !== undefined) library.setOrigin(assets, 'any');
  else if (file.origin) library.setOrigin(file.origin.url, file.origin.reach);
  return library;
}
