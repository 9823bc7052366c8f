/** A line as the speaking controls hold it, and back. */
import type { Case, Line } from '../../case/case.js';
import { choicesOf, emoteOf, shoutOf, shownameOf, sideOf, textOf } from '../../case/message.js';
import { emoteName, findEmote } from '../../case/names.js';
import type { CharIni } from '../../content/char-ini.js';
import { type Draft, EMPTY_DRAFT } from '../../court/compose/draft.js';

/** `evidence` and `pair` go by a server's numbers, so they are left for the caller. */
export function lineDraft(value: Case, line: Line, ini: CharIni, counsel = '{name}'): Draft {
  const { effect, ...choices } = choicesOf(line, emoteOf(ini, line.emote));
  const { color, flip, additive, screenshake, slide, x, y } = line;
  return {
    ...EMPTY_DRAFT,
    ...choices,
    ...{ color, flip, additive, screenshake, slide, offset: { x, y } },
    text: textOf(line, counsel),
    emote: findEmote(ini, line.emote) ?? 0,
    narrator: line.narrator || line.who === '',
    side: sideOf(value, line),
    showname: shownameOf(value, line),
    shout: shoutOf(line),
    effect: effect && { ...effect, sticky: false },
  };
}

/** What to change in a line for a change made with the controls. */
export function lineChange(change: Partial<Draft>, ini: CharIni): Partial<Line> {
  const { text, emote, shout, effect, offset } = change;
  const alike = [
    'narrator',
    'side',
    'color',
    'showname',
    'pre',
    'immediate',
    'flip',
    'additive',
    'screenshake',
    'realization',
    'slide',
    'sfx',
  ] as const;
  return {
    ...Object.fromEntries(alike.filter((key) => key in change).map((key) => [key, change[key]])),
    ...(text !== undefined && { says: text }),
    ...(emote !== undefined && { emote: emoteName(ini, emote) }),
    ...(shout !== undefined && { shout: shout?.kind ?? '', shoutFile: shout?.file ?? '' }),
    ...(effect !== undefined && { effect: effect?.name ?? '', effectSound: effect?.sound ?? '' }),
    ...offset,
  };
}
