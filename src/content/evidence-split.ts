import type { Evidence } from '../protocol/shared-packets.js';
import { evidenceRef } from './asset-names.js';
import type { Facts } from './asset-ref.js';

const MOST_AMPERSANDS_IN_PATH = 3;

/**
 * AO2-Client's demos write an `&` in a picture's path as they do the separator before it, so the start of the
 * path is read as the end of the description. The split that names a file is the right one.
 */
export function withExistingImage(item: Evidence, facts: Facts): Evidence {
  const pieces = item.description.split('&');
  const isMissing = ({ image }: Evidence): boolean => facts.clip(evidenceRef(image), 'live') === 'missing';
  if (pieces.length < 2 || item.image === '' || !isMissing(item)) return item;
  for (let moved = 1; moved < pieces.length && moved <= MOST_AMPERSANDS_IN_PATH; moved++) {
    const image = [...pieces.slice(-moved), item.image].join('&');
    if (image.includes('\n')) break;
    const other = { ...item, description: pieces.slice(0, -moved).join('&'), image };
    if (!isMissing(other)) return other;
  }
  return item;
}
