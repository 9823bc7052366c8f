const LONGEST_LINE = 16_384;

/** A log lays a line out whole, so it shows only the start of a very long one. */
export function shortened(text: string): string {
  return text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
}
