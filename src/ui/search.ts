function fold(text: string): string {
  return (/^[ -~]*$/.test(text) ? text : text.normalize('NFKD').replace(/\p{M}/gu, '')).toLowerCase();
}

/** A test for text that holds every word of the query, whatever its case and accents. */
export function matcher(query: string): (text: string) => boolean {
  const words = fold(query).split(/\s+/);
  return (text) => {
    const folded = fold(text);
    return words.every((word) => folded.includes(word));
  };
}
