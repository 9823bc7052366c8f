import type { Library } from '../../../assets/library.js';
import { BUILT_IN_THEME } from '../../../content/theme-chain.js';

/** Folders of a theme that hold its own files, and are no subthemes. */
const RESERVED = /^(effects|misc|penalty|sounds|sfx|sticker|fonts|server|default|\..*)$/i;

/** The AO2 themes in the mounted bases. */
export async function listThemes(library: Pick<Library, 'list'>): Promise<string[]> {
  const { folders } = await library.list('themes');
  return folders.filter((name) => name.toLowerCase() !== BUILT_IN_THEME.name && !name.startsWith('.'));
}

export async function listSubthemes(library: Pick<Library, 'list'>, theme: string): Promise<string[]> {
  const { folders } = await library.list(`themes/${theme}`);
  return folders.filter((name) => !RESERVED.test(name));
}
