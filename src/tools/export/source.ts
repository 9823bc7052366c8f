/** What an export is made from. */
import { basename, extname } from 'node:path';
import type { AssetEngine } from '../../assets/engine.js';
import type { Library } from '../../assets/library.js';
import type { Case } from '../../case/case.js';
import { checkCase } from '../../case/checks.js';
import { caseLibrary } from '../../client/cases/case-art.js';
import { importFile, isCaseOrScript, isScriptFile } from '../../client/cases/import-file.js';
import { openCase } from '../../client/cases/open-case.js';
import { type DemoFile, demoFlaws, libraryFor, openDemoFile } from '../../client/replay/demo-file.js';
import { publicPart, withPrivatePart } from '../../content/demo-sharing.js';
import type { StageSettings } from '../../court/stage/settings.js';
import { type Footage, shootCase } from './footage.js';
import type { Job } from './job.js';
import type { ExportRequest } from './request.js';

export interface Source {
  /** To mount beneath the player's `--base`. */
  readonly bases: readonly string[];
  /** What its library mounts by itself. */
  readonly ownMounts: readonly string[];
  readonly origin: DemoFile['origin'];
  library(engine: AssetEngine): Library;
  footage(library: Library, settings: StageSettings): Promise<Footage>;
}

async function demoSource(request: ExportRequest, logFolder: string, warn: Job['warn']): Promise<Source> {
  const { demo: path, assets, withPrivate = false } = request;
  const file = await openDemoFile(path, logFolder);
  demoFlaws(file.demo).forEach(warn);
  // What is private is cut first, so that its art is never even asked for.
  const recording = withPrivate ? withPrivatePart(file.demo) : publicPart(file.demo);
  if (recording.packets.length === 0)
    throw new Error('The demo holds only private chat. To export that, give --with-private.');
  return {
    bases: file.practicePack !== undefined && assets === undefined ? [file.practicePack] : [],
    ownMounts: [],
    origin: file.origin,
    library: (engine) => libraryFor(engine, { ...file, practicePack: undefined }, assets),
    footage: () => Promise.resolve({ recording, title: basename(path, extname(path)) }),
  };
}

async function readScript(path: string, library: Library, warn: Job['warn']): Promise<Case> {
  const { value, unmatched } = await importFile(path, library);
  for (const { role, candidates } of unmatched) {
    if (candidates.length > 1) warn(`${role.name} may be ${candidates.join(' or ')}. Write the whole name.`);
  }
  return value;
}

async function caseSource(request: ExportRequest, warn: Job['warn']): Promise<Source> {
  const { demo: path, assets } = request;
  if (request.withPrivate)
    throw new Error("--with-private is for a demo. A case's briefs, notes and secrets are never exported.");
  const opened = isScriptFile(path) ? undefined : await openCase(path);
  const origin =
    assets === undefined
      ? undefined
      : ({ url: assets, reach: request.publicAssets ? 'public' : 'any' } as const);
  return {
    bases: [],
    ownMounts: opened?.art === undefined ? [] : [opened.art],
    origin: undefined,
    library: (engine) => caseLibrary(engine, { art: opened?.art, origin }),
    async footage(library, settings) {
      const value = opened?.value ?? (await readScript(path, library, warn));
      for (const { fileLine, message } of checkCase(value))
        warn(`${opened?.location ?? path}:${fileLine}: ${message}`);
      const title = value.title || basename(path, extname(path));
      return shootCase({ ...value, title }, library, settings, request);
    },
  };
}

export async function openSource(
  request: ExportRequest,
  logFolder: string,
  warn: Job['warn'],
): Promise<Source> {
  return (await isCaseOrScript(request.demo))
    ? caseSource(request, warn)
    : demoSource(request, logFolder, warn);
}
