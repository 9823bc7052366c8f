import type { Library } from '../../assets/library.js';
import type { DemoFile } from '../../client/replay/demo-file.js';

const MISSING_NAMED = 5;

/** Sprites and tracks are what a viewer would miss. Most other lookups are for files that are optional. */
export function missingAssets(library: Library, origin: DemoFile['origin']): string[] {
  const missing = library.missing();
  const names = missing.flatMap(({ ref }) => {
    const path = ref.spellings[0]?.path ?? '';
    return ref.kind === 'music' || (ref.kind === 'sprite' && path.includes('/(a)')) ? path : [];
  });
  if (names.length === 0) return [];
  const refused = origin && missing.some(({ reason }) => reason.includes('private address'));
  const shown = names.slice(0, MISSING_NAMED).join(', ') + (names.length > MISSING_NAMED ? ' and more' : '');
  return [
    `Not found: ${shown}.`,
    refused
      ? `The demo names the private address ${origin.url}. To fetch from there, give it with --assets.`
      : 'Give --base FOLDER or --assets URL to say where its content is.',
  ];
}
