/** How Qt spaces the lines of a font file. A canvas gives other measures, and no gap. */

/** In font sizes. A line is as tall as all three. */
export interface Leading {
  readonly ascent: number;
  readonly descent: number;
  readonly gap: number;
}

export interface FaceMeasures {
  /** In lower case: every name that the font gives its family. */
  readonly families: readonly string[];
  readonly leading: Leading;
}

const USE_TYPO_METRICS = 0x80;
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
    .filter(
      (at) => file.getUint16(at) === WINDOWS_PLATFORM && FAMILY_NAME_IDS.includes(file.getUint16(at + 6)),
    )
    .map((at) => {
      const start = table + file.getUint16(table + 4) + file.getUint16(at + 10);
      const units = Array.from({ length: file.getUint16(at + 8) / 2 }, (_, unit) =>
        file.getUint16(start + 2 * unit),
      );
      return String.fromCharCode(...units).toLowerCase();
    });
}

function leadingOf(file: DataView): Leading {
  const [os2, em] = [tableAt(file, 'OS/2'), file.getUint16(tableAt(file, 'head') + 18)];
  const at = (offset: number): number => file.getInt16(offset) / em;
  return file.getUint16(os2 + 62) & USE_TYPO_METRICS
    ? { ascent: at(os2 + 68), descent: -at(os2 + 70), gap: at(os2 + 72) }
    : { ascent: at(os2 + 74), descent: at(os2 + 76), gap: at(tableAt(file, 'hhea') + 8) };
}

/** Undefined for anything but a whole TrueType or OpenType file whose lines have a height. */
export function readFaceMeasures(bytes: Uint8Array): FaceMeasures | undefined {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  try {
    const leading = leadingOf(file);
    const height = leading.ascent + leading.descent + leading.gap;
    return height > 0 && height < Infinity ? { families: familiesOf(file), leading } : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
