/** Text with a selection, in UTF-16 units. */
export interface Selection {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** Alignment counts only as the first two characters of a message, spaces aside. */
const ALIGNMENT = /^\s*(?:~~|~>|<>)/;

function isEscaped(text: string, at: number): boolean {
  return (/\\*$/.exec(text.slice(0, at))?.[0].length ?? 0) % 2 === 1;
}

/** Puts markers around the selection, which stays on the same words, or takes them off if they are there. */
export function wrapSelection(selection: Selection, open: string, close: string): Selection {
  const { text } = selection;
  const least = ALIGNMENT.exec(text)?.[0].length ?? 0;
  // A marker straight after a backslash would be shown instead of obeyed.
  const outsideEscape = (at: number): number => Math.max(least, isEscaped(text, at) ? at - 1 : at);
  const [start, end] = [outsideEscape(selection.start), outsideEscape(selection.end)];
  const [before, words, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const opensAt = start - open.length;
  if (close !== '' && opensAt >= least && before.endsWith(open) && after.startsWith(close)) {
    const bare = text.slice(0, opensAt) + words + after.slice(close.length);
    return { text: bare, start: opensAt, end: opensAt + words.length };
  }
  const aligns = before.trim() === '' && words !== '' && ALIGNMENT.test(open + words);
  const head = before + open + (aligns ? '\\' : '');
  return { text: head + words + close + after, start: head.length, end: head.length + words.length };
}

/** Opens the message with an alignment in place of any other, or takes it off if it is there. */
export function alignSelection({ text, start, end }: Selection, mark: string): Selection {
  const old = ALIGNMENT.exec(text)?.[0] ?? '';
  const next = old.trimStart() === mark ? '' : mark;
  const moved = (at: number): number => Math.max(0, at - old.length) + next.length;
  return { text: next + text.slice(old.length), start: moved(start), end: moved(end) };
}
