const LONGEST_LINE = 16_384;

/** A log lays a line out whole, so it shows only the start of a very long one. */
export function shortened(text: string, most = LONGEST_LINE): string {
  return text.length > most ? `${text.slice(0, most).toWellFormed()}…` : text;
}
