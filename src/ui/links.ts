export interface TextPart {
  readonly text: string;
  readonly url?: URL;
}

/** Closing punctuation belongs to the sentence, unless the link opened the bracket itself. */
const LINK = /(\bhttps?:\/\/(?:[^\s<>"()]|\([^\s<>"()]*\))+(?<![.,;:!?'\]]))/i;

/** Cuts text into plain parts and web links. No other scheme ever becomes a link. */
export function splitLinks(text: string): TextPart[] {
  return text
    .split(LINK)
    .map((part, index) =>
      index % 2 && URL.canParse(part) ? { text: part, url: new URL(part) } : { text: part },
    )
    .filter((part) => part.text !== '');
}
