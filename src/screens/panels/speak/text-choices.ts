import { msg, t } from '../../../common/i18n.js';
import type { TextColor } from '../../../content/text-colors.js';
import { alignSelection, wrapSelection } from '../../../court/compose/insert-markup.js';
import type { Choice, ChoiceList } from './choice-list.js';
import type { Controls } from './controls.js';

const STOCK_NAMES = new Map([
  ['White', msg('White')],
  ['Green', msg('Green')],
  ['Red', msg('Red')],
  ['Orange', msg('Orange')],
  ['Blue', msg('Blue')],
  ['Yellow', msg('Yellow')],
  ['Magenta', msg('Magenta')],
  ['Cyan', msg('Cyan')],
  ['Gray', msg('Grey')],
]);

/** Each is a label and the marks that go before and after the selection. */
const COMMANDS = [
  [msg('Slower'), '{', '}'],
  [msg('Faster'), '}', '{'],
  [msg('Pause for a second'), '\\p', ''],
  [msg('Shake here'), '\\s', ''],
  [msg('Flash here'), '\\f', ''],
  [msg('New line'), '\\n', ''],
  [msg('Show the next sign as it is'), '\\', ''],
] as const;

const ALIGNMENTS = [
  [msg('Centre'), '~~'],
  [msg('Align right'), '~>'],
  [msg('Justify'), '<>'],
] as const;

export function colorName({ name }: TextColor): string {
  const stock = STOCK_NAMES.get(name);
  return stock === undefined ? name : t(stock);
}

function sample(open: string, close: string): string {
  return close === '' ? open : `${open}${t('text')}${close}`;
}

/** Any colour with markers can be given to a selection, but a whole message takes only the server's. */
export function colorChoices(speaker: Controls): ChoiceList {
  const { palette, line, draft, context } = speaker;
  const { lastColor } = context.visit.court.session.dialect;
  const selecting = line.edit.selected !== '';
  const choices = palette.flatMap((color, index): Choice[] => {
    if (color.name === '' || (selecting ? color.start === '' : index > lastColor)) return [];
    const detail = sample(color.start, color.end);
    const selected = !selecting && index === draft.color;
    return [
      {
        label: colorName(color),
        detail,
        swatch: color.rgb,
        selected,
        choose: () => speaker.chooseColor(index),
      },
    ];
  });
  return { title: selecting ? t('Colour of the selection') : t('Colour of the message'), choices };
}

export function markupChoices({ palette, line }: Controls): ChoiceList {
  const wrapping = (label: string, open: string, close: string): Choice => ({
    label,
    detail: sample(open, close),
    choose: () => line.rewrite((selection) => wrapSelection(selection, open, close)),
  });
  const choices = [
    ...COMMANDS.map(([label, open, close]) => wrapping(t(label), open, close)),
    ...ALIGNMENTS.map(([label, mark]) => ({
      label: t(label),
      detail: mark + t('text'),
      choose: () => line.rewrite((selection) => alignSelection(selection, mark)),
    })),
    ...palette
      .filter(({ name, start }) => name !== '' && start !== '')
      .map((color) => ({ ...wrapping(colorName(color), color.start, color.end), swatch: color.rgb })),
  ];
  return { title: t('Type these, or pick one to insert it'), choices };
}
