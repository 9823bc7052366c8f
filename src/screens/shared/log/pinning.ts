import type { Pin } from '../../../client/notebook/notebook.js';
import { t } from '../../../common/i18n.js';
import type { Icon } from '../../../ui/icons.js';
import type { MenuItem } from '../../../ui/widgets/menu.js';
import type { ServerParts } from '../courtroom/parts.js';
import { textOf, type LogLine } from './log-line.js';

type Context = ServerParts<'notebook' | 'toasts'>;

export const pinIcon: Icon = 'M8 3.5h8M9.5 3.5V10L6 15h12l-3.5-5V3.5M12 15v6';

const AFTER_NAME = ': ';

export function pinToNotebook({ notebook, services }: Context, pin: Pin): void {
  services.toasts.show(
    notebook.pin(pin) ? t('Pinned to your notebook.') : t('Your notebook already has that.'),
  );
}

/** Pins a line as the log shows it, without its markup. */
export function pinLine(context: Context, line: LogLine, at: number): void {
  const first = line.parts[0];
  const name = first?.bold && first.text.endsWith(AFTER_NAME) ? first.text : '';
  const title = name.slice(0, -AFTER_NAME.length);
  pinToNotebook(context, { kind: 'line', title, text: textOf(line).slice(name.length), at });
}

/** For a log's `lineItems`. */
export function pinItems(context: Context): (line: LogLine, at: number) => MenuItem[] {
  return (line, at) => [
    { label: t('Pin to the notebook'), icon: pinIcon, run: () => pinLine(context, line, at) },
  ];
}
