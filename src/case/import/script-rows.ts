/** What each row of a plain script is, as people type them. */
export type Row = { readonly number: number } & (
  | { readonly kind: 'blank' }
  | { readonly kind: 'heading' | 'direction' | 'prose'; readonly text: string }
  | { readonly kind: 'setting'; readonly key: Setting; readonly text: string }
  | {
      readonly kind: 'speech';
      readonly name: string;
      readonly aside: string;
      readonly text: string;
      readonly whole: string;
    }
);

const SETTINGS = {
  title: /^(title|case)$/i,
  author: /^(author|by|written by)$/i,
  summary: /^(summary|synopsis)$/i,
  music: /^(music|bgm)$/i,
  background: /^(background|bg)$/i,
  note: /^(notes?|todo|cast|characters)$/i,
};
export type Setting = keyof typeof SETTINGS;

/** A bullet, a number or a chat log's time. */
const LEAD = /^(?:[-*•>]\s+|\d+[.)]\s+|\[[^\]]*\d:\d\d[^\]]*\]\s*|\d+:\d\d(?::\d\d)?\s+)+/;
const RULE = /^[-=*_~]{3,}$/;
const MARKED_HEADING = /^(?:#+\s+|[-=*~]{2,}\s*(?=.*[-=*~]{2}$))(.*)$/;
const NUMBERED_HEADING =
  /^(?:scene|act|part|chapter|day)\s+(?:\d+|[ivx]+|one|two|three|four|five)\s*(?:$|[:.–—-])/i;
const DIRECTION = /^[([](.*)[)\]]$/;
const COMMENT = /^\/\/\s*(.*)$/;
/** `Name (aside): words`, perhaps in bold. The colon of a time or an address does not count. */
const SPEECH =
  /^[*_]{0,2}([^:：()[\]*]{1,40}?)[*_]{0,2}\s*(?:[([]([^)\]]{0,80})[)\]])?[*_]{0,2}\s*(?!(?<=\d):\d\d)[:：](?!\/\/)(?:\*\*|__)?\s*(.*)$/;
const MOST_WORDS = 4;

function isName(name: string): boolean {
  return (
    /^\?+$/.test(name) || (/^[\p{L}\p{N}][^,!?;"“”]*$/u.test(name) && name.split(' ').length <= MOST_WORDS)
  );
}

function speechIn(text: string, number: number): Row | undefined {
  const [, typed = '', aside = '', words = ''] = SPEECH.exec(text) ?? [];
  const name = typed.trim().replace(/\s+/g, ' ');
  if (!isName(name)) return undefined;
  const key = (Object.keys(SETTINGS) as Setting[]).find((setting) => SETTINGS[setting].test(name));
  if (key) return { number, kind: 'setting', key, text: words };
  return { number, kind: 'speech', name, aside: aside.trim(), text: words, whole: text };
}

function rowOf(typed: string, number: number): Row {
  const whole = typed
    .replace(/[\t\u00a0]/g, ' ')
    .replace(/[\u200b\ufeff\p{Cc}]/gu, '')
    .trim();
  if (whole === '' || RULE.test(whole)) return { number, kind: 'blank' };
  const text = whole.replace(LEAD, '') || whole;
  const marked = MARKED_HEADING.exec(text)?.[1]?.replace(/[\s#=*~-]+$/, '');
  if (NUMBERED_HEADING.test(marked ?? text)) return { number, kind: 'heading', text: marked ?? text };
  const speech = text.startsWith('#') ? undefined : speechIn(text, number);
  if (speech) return speech;
  if (marked !== undefined) return { number, kind: 'heading', text: marked };
  const direction = (DIRECTION.exec(text) ?? COMMENT.exec(text))?.[1]?.trim();
  if (direction === undefined) return { number, kind: 'prose', text };
  const setting = speechIn(direction, number);
  return setting?.kind === 'setting' ? setting : { number, kind: 'direction', text: direction };
}

export function scriptRows(text: string): Row[] {
  return text.split(/\r\n?|[\n\u2028\u2029]/).map((typed, index) => rowOf(typed, index + 1));
}
