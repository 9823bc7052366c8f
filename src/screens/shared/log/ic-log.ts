import { schema } from '../../../client/settings/schema.js';
import { findCallword } from '../../../client/visit/log/callwords.js';
import type { IcEntry } from '../../../client/visit/log/log-entries.js';
import { type Proceeding, proceedingText } from '../../../client/visit/log/proceedings.js';
import { msg, t } from '../../../common/i18n.js';
import { shortened } from '../../../common/long-lines.js';
import { parseMarkup, textRuns } from '../../../content/markup.js';
import { STOCK_PALETTE, type Palette } from '../../../content/text-colors.js';
import { opaque } from '../../../ui/color.js';
import { icons } from '../../../ui/icons.js';
import { sentences } from '../../../ui/reading/describe.js';
import { trackName } from '../stage/names.js';
import { nameInk, type Ink } from './inks.js';
import { textOf, type LogLine, type LogPart } from './log-line.js';
import { LogView, type LogServices } from './log-view.js';

/** `palette` must give the same object for as long as the colours are the same. */
export function icLog(
  services: LogServices,
  entries: () => readonly IcEntry[],
  palette: () => Palette = () => STOCK_PALETTE,
): LogView<IcEntry> {
  const callwords = (): readonly string[] => services.settings.get(schema.player.callwords);
  let colors = STOCK_PALETTE;
  return new LogView(services, {
    label: msg('IC log'),
    empty: msg('Nobody has spoken yet'),
    icon: icons.scales,
    entries,
    describe: (entry) => describeIc(entry, colors, callwords()),
    inputs: () => [(colors = palette()), callwords().join('\n'), services.settings.get(schema.look.language)],
  });
}

const PROCEEDINGS: Readonly<Record<Proceeding['kind'], Omit<LogLine, 'parts'>>> = {
  testimony: { icon: icons.scales, tone: 'info', band: 'info' },
  'cross-examination': { icon: icons.scales, tone: 'info', band: 'info' },
  banner: { icon: icons.sparkle, tone: 'info', band: 'info' },
  guilty: { icon: icons.gavel, tone: 'danger', band: 'danger' },
  'not-guilty': { icon: icons.gavel, tone: 'success', band: 'success' },
  penalty: { icon: icons.shield, tone: 'accent' },
  area: { icon: icons.door, tone: 'muted', band: 'muted' },
};

/** An entry as it reads in the log, without its markup. */
export function icWords(entry: IcEntry): string {
  return textOf(describeIc(entry, STOCK_PALETTE, []));
}

/** Entries as one thing to say, or ''. A blank post says nothing. */
export function spokenEntries(entries: readonly IcEntry[]): string {
  return sentences(
    entries.filter(({ action, text }) => action !== 'says' || text.trim() !== '').map(icWords),
  );
}

export function describeIc(entry: IcEntry, palette: Palette, callwords: readonly string[]): LogLine {
  const text = shortened(entry.text);
  const ink = entry.own ? 'accent' : nameInk(entry.character);
  const name = (suffix: string): LogPart[] =>
    entry.showname === ''
      ? []
      : [{ text: shortened(entry.showname) + suffix, ink, bold: true, isName: !entry.own }];
  const did = (verb: string): LogPart[] => [...name(' '), { text: verb, ink: 'muted' }];
  switch (entry.action) {
    case 'records': {
      const { proceeding } = entry;
      const look = proceeding && PROCEEDINGS[proceeding.kind];
      const words = proceeding ? shortened(proceedingText(proceeding)) : text;
      return { ...look, parts: [{ text: words, ink: look?.band, bold: true }] };
    }
    case 'shouts':
      return {
        parts: [...name(': '), { text, ink: 'danger', bold: true }],
        icon: icons.bolt,
        tone: 'danger',
        band: 'danger',
      };
    case 'presents':
      return {
        parts: [...did(t('presents')), { text: ` ${text}`, bold: true }],
        icon: icons.briefcase,
        tone: 'success',
      };
    case 'plays':
      return {
        parts: [...did(t('plays')), { text: ` ${trackName(text)}`, ink: 'info' }],
        icon: icons.music,
        tone: 'info',
      };
    case 'stops-music':
      return { parts: did(t('stops the music')), icon: icons.music };
    case 'says': {
      const runs = textRuns(parseMarkup(text, entry.color, palette));
      const words = runs.map((run) => ({ text: run.text, ink: markupInk(run.color, palette) }));
      const called = !entry.own && findCallword(text, callwords) !== undefined;
      return { parts: [...name(': '), ...words], band: called ? 'accent' : undefined };
    }
  }
}

/** White is what a chatbox calls ordinary text, so it follows the theme. */
function markupInk(color: number, palette: Palette): Ink {
  const rgb = palette[color]?.rgb ?? 0xffffff;
  return color === 0 || (rgb & 0xf0f0f0) === 0xf0f0f0 ? 'text' : opaque(rgb);
}
