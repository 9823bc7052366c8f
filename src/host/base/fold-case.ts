/** Names in a base match in any letter case. */
export const foldCase = (name: string): string => name.normalize('NFC').toLowerCase();
