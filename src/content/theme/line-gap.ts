/** The gap that a font file asks for between lines. Qt adds it, and a canvas does not tell it. */

export interface LineGap {
  /** In lower case: every name that the font gives its family. */
  readonly families: readonly string[];
  /** In font sizes. */
  readonly gap: number;
}

const WINDOWS_PLATFORM = 3;
const FAMILY_NAME_IDS = [1, 16];

function tableAt(file: DataView, tag: string): number {
  for (let index = 0; index < file.getUint16(4); index++) {
    const record = 12 + 16 * index;
    const name = String.fromCharCode(...[0, 1, 2, 3].map((at) => file.getUint8(record + at)));
    if (name === tag) return file.getUint32(record + 8);
  }
  throw new RangeError(`no ${tag} table`);
}

function familiesOf(file: DataView): string[] {
  const table = tableAt(file, 'name');
  return Array.from({ length: file.getUint16(table + 2) }, (_, index) => table + 6 + 12 * index)
    .filter((at) => file.getUint16(at) === WINDOWS_PLATFORM && FAMILY_NAME_IDS.includes(file.getUint16(at + 6)))
    .map((at) => {
      const start = table + file.getUint16(table + 4) + file.getUint16(at + 10);
      const units = Array.from({ length: file.getUint16(at + 8) / 2 }, (_, unit) => file.getUint16(start + 2 * unit));
      return String.fromCharCode(...units).toLowerCase();
    });
}

/** Undefined for anything but a whole TrueType or OpenType file. */
export function readLineGap(bytes: Uint8Array): LineGap | undefined {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  try {
    const gap = file.getInt16(tableAt(file, 'hhea') + 8) / file.getUint16(tableAt(file, 'head') + 18);
    return Number.isFinite(gap) ? { families: familiesOf(file), gap: Math.max(0, gap) } : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
