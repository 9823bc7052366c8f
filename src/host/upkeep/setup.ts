import { resolve } from 'node:path';
import type { BaseFolder } from '../base/base-folder.js';
import { type Catalog, scanBase } from '../base/catalog.js';
import { leftOut } from '../base/left-out.js';
import { areaFiles, type Settings } from '../config/settings.js';
import { type Certificate, readCertificate } from '../transport/certificate.js';

/** All that the owner's files say, read and checked before any of it is used. */
export interface Setup {
  readonly settings: Settings;
  readonly catalog: Catalog;
  readonly certificate: Certificate | undefined;
  /** What the owner should know of the scan. */
  readonly notes: readonly string[];
}

export async function readSetup(base: BaseFolder, settings: Settings): Promise<Setup> {
  const certificate = await readCertificate(base.root, settings);
  await base.concealment.withhold(areaFiles(settings).map((file) => resolve(base.root, file)));
  const catalog = await scanBase(base, settings);
  const notes = await leftOut(base, settings, catalog);
  if (catalog.characters.length === 0) {
    notes.push(
      `No characters were found, so players can only watch. Each needs a characters/NAME/char.ini under ${base.root}.`,
    );
  }
  for (const { name, background } of settings.areas) {
    if (background !== undefined && (await base.list(['background', ...background.split('/')])).length === 0)
      notes.push(
        `The background "${background}" of ${name} is not in the base, so the host cannot serve it.`,
      );
  }
  return { settings, catalog, certificate, notes };
}
