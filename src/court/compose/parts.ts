/** A line that is over a server's limit, as parts that are each within it. */
import { graphemes, parseMarkup } from '../../content/markup.js';
import { STOCK_PALETTE } from '../../content/text-colors.js';

export interface Part {
  /** The stretch of the line that it stands for. Joined, these give the line. */
  readonly source: string;
  readonly text: string;
}

/** More would hold the floor for minutes. */
export const MOST_PARTS = 8;

/** A backslash stays with what it escapes, and a pause with its length. */
function atomsOf(text: string): string[] {
  return text.split(/(\\p\d*|\\.)/u).flatMap((piece, index) => (index % 2 === 1 ? piece : graphemes(piece)));
}

/** The hidden marker that opens the colour in which this text leaves off, or ''. */
function openMarker(text: string): string {
  const last = parseMarkup(`${text}x`).steps.at(-1);
  const color = last?.kind === 'text' ? STOCK_PALETTE[last.color] : undefined;
  return color && !color.showsMarkers ? color.start : '';
}

/** Cuts after a space, unless that would leave the part less than half full. */
function firstStretch(atoms: readonly string[], fits: (text: string) => boolean): number {
  let count = 1;
  while (count < atoms.length && fits(atoms.slice(0, count + 1).join(''))) count++;
  if (count === atoms.length) return count;
  const afterSpace = atoms.slice(0, count).findLastIndex((atom) => atom.trim() === '') + 1;
  return afterSpace > count / 2 ? afterSpace : count;
}

/**
 * Undefined if it takes more than `most`.
 * Parts that are `additive` bring the space that they were cut at, and open again a colour that the cut fell in.
 */
export function splitLine(
  line: string,
  fits: (text: string) => boolean,
  additive: boolean,
  most = MOST_PARTS,
): Part[] | undefined {
  const parts: Part[] = [];
  let atoms = atomsOf(line);
  while (atoms.length > 0) {
    if (parts.length === most) return undefined;
    const last = additive ? parts.at(-1) : undefined;
    const opening = last ? (/\s$/.test(last.source) ? ' ' : '') + openMarker(last.text) : '';
    let count = firstStretch(atoms, (text) => fits(opening + text));
    while (atoms[count]?.trim() === '') count++;
    const source = atoms.slice(0, count).join('');
    parts.push({ source, text: opening + source.trimEnd() });
    atoms = atoms.slice(count);
  }
  return parts;
}
