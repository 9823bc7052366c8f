import { schema } from '../../../client/settings/schema.js';
import { findCallword } from '../../../client/visit/log/callwords.js';
import type { OocEntry } from '../../../client/visit/log/log-entries.js';
import { msg, t } from '../../../common/i18n.js';
import { shortened } from '../../../common/long-lines.js';
import { icons } from '../../../ui/icons.js';
import { nameInk } from './inks.js';
import type { LogLine } from './log-line.js';
import { LogView, type LogServices } from './log-view.js';

export function oocLog(services: LogServices, entries: () => readonly OocEntry[]): LogView<OocEntry> {
  const callwords = (): readonly string[] => services.settings.get(schema.player.callwords);
  return new LogView(services, {
    label: msg('OOC log'),
    empty: msg('No chat yet'),
    icon: icons.chat,
    entries,
    describe: (entry) => describe(entry, callwords()),
    inputs: () => [callwords().join('\n')],
  });
}

/** The kind comes first, so that a player who takes the server's name cannot pass for it. */
export function oocWords({ name, text, fromServer }: OocEntry): string {
  return fromServer
    ? t('Server: {text}', { text: shortened(text) })
    : t('OOC, {name}: {text}', { name: shortened(name), text: shortened(text) });
}

/** Only the server's lines have an icon, so a player who takes its name cannot pass for it. */
function describe(entry: OocEntry, callwords: readonly string[]): LogLine {
  const text = shortened(entry.text).replace(/\r\n?/g, '\n').trimEnd();
  const name = entry.name === '' ? '' : `${shortened(entry.name)}: `;
  if (entry.fromServer) {
    return {
      parts: [
        { text: name, ink: 'muted', bold: true },
        { text, ink: 'muted' },
      ],
      icon: icons.info,
      tone: 'info',
    };
  }
  const band = findCallword(text, callwords) === undefined ? undefined : 'accent';
  return { parts: [{ text: name, ink: nameInk(entry.name), bold: true, isName: true }, { text }], band };
}
