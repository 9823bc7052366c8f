/** Which of a case's pictures would give something away, and the names that they go by until then. */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import type { Case } from '../../case/case.js';
import { isPublic } from '../../case/evidence.js';
import { type Thing, thingsOf } from '../../case/places.js';
import { BaseFolder } from '../base/base-folder.js';
import { sealedName, stemOf, type TellingPicture } from '../base/concealment.js';
import { foldCase } from '../base/fold-case.js';

export function picturesInSight(value: Case): string[] {
  return [
    ...value.evidence.filter((item) => isPublic(value, item)).map(({ image }) => image),
    ...value.places.flatMap(({ furniture }) => furniture.map(({ picture }) => picture)),
  ];
}

/** Those of clues, secrets, later items and close-ups. The case's own, which lie beside its `file`, get keys. */
export function tellingPictures(value: Case, file: string, base: BaseFolder): Promise<TellingPicture[]> {
  const inSight = new Set(picturesInSight(value).map(stemOf));
  const names = new Set([
    ...value.evidence.map(({ image }) => image),
    ...value.places.flatMap(thingsOf).map(({ closeUp }) => closeUp),
  ]);
  // A trial file may lie at the top of a base that every area uses.
  const isShared = relative(base.root, dirname(file)) === '' && foldCase(basename(file)) !== 'case.toml';
  const own = new BaseFolder(dirname(file));
  return Promise.all(
    [...names]
      .filter((name) => name !== '' && !inSight.has(stemOf(name)))
      .map(async (name) => ({ name, key: isShared ? undefined : await keyOf(own, name) })),
  );
}

/** It is made from the picture, so it cannot be guessed without it, and is the same after a restart. */
async function keyOf(own: BaseFolder, name: string): Promise<string | undefined> {
  const folder = ['evidence', ...name.split(/[/\\]/).filter(Boolean)];
  const wanted = stemOf(folder.pop() ?? '');
  const entry = (await own.list(folder)).find((one) => one.isFile() && stemOf(one.name) === wanted);
  const found = entry && (await own.find([...folder, entry.name]));
  if (!found) return undefined;
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(found.path)) hash.update(chunk as Buffer);
  return hash.digest('hex').slice(0, 32);
}

/** The case with these pictures under their sealed names, which then reach only those who are sent the item. */
export function withSeals(value: Case, pictures: readonly TellingPicture[]): Case {
  const names = new Map(pictures.map((picture) => [picture.name, sealedName(picture)]));
  const sealed = (name: string): string => names.get(name) ?? name;
  const closeUp = <T extends Thing>(thing: T): T => ({ ...thing, closeUp: sealed(thing.closeUp) });
  return {
    ...value,
    evidence: value.evidence.map((item) => ({ ...item, image: sealed(item.image) })),
    places: value.places.map((place) => ({
      ...place,
      furniture: place.furniture.map(closeUp),
      tiles: place.tiles.map(closeUp),
    })),
  };
}
