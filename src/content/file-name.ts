const LIMIT = 60;

/** On Windows such a name is a device, whatever its extension. */
export const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)\s*(?:\.|$)/i;

/** Someone's words as a name that every system takes for a file or folder, or '' if there is none in them. */
export function plainFileName(words: string): string {
  const name = Array.from(words.replace(/[\\/:*?"<>|'\p{Cc}\p{Cf}\p{Cs}]/gu, ''))
    .slice(0, LIMIT)
    .join('')
    .replace(/^[\s.]+|[\s.]+$/g, '');
  return WINDOWS_DEVICE.test(name) ? '' : name;
}
