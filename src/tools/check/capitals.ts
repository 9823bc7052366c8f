import { SETTINGS_FILE } from '../../host/config/settings.js';
import { sample } from './findings.js';
import type { Inspection } from './inspection.js';

/** What clients fetch from a server. Themes are the player's own. */
const SERVED =
  /^(characters|background|evidence|misc|sounds)\/.*\.(png|apng|gif|webp|opus|ogg|mp3|wav|ini)$/i;

/** webAO asks for every path in lower case. One finding stands for a whole character, background or folder. */
export function checkCapitals({ pack, findings }: Inspection): void {
  // A base with this file is served by `assize host`, which ignores case.
  if (pack.files.has(SETTINGS_FILE)) return;
  const groups = new Map<string, Set<string>>();
  for (const { path, shown } of pack.matching(SERVED)) {
    const segments = path.split('/');
    const capitals = segments.filter((name) => name !== name.toLowerCase());
    if (capitals.length === 0) continue;
    const below = Math.max(1, segments.length - 2);
    const group = shown.split('/').slice(0, -below).join('/') || '.';
    const names = groups.get(group) ?? new Set();
    for (const name of capitals) names.add(`"${name}"`);
    groups.set(group, names);
  }
  for (const [file, names] of groups) {
    const message = `webAO asks in lower case, so a case-sensitive web server will not find ${sample([...names])}`;
    findings.add('warning', 'case', { file }, message);
  }
}
