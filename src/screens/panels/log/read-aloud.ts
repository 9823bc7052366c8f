import { Voice } from '../../../client/media/voice.js';
import { schema } from '../../../client/settings/schema.js';
import { t } from '../../../common/i18n.js';
import { shortened } from '../../../common/long-lines.js';
import { plainText } from '../../../content/markup.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';

type Context = ServerParts<'visit' | 'isActive' | 'settings' | 'toasts'>;

/** Reads each message as it takes the stage in the active tab, until the function that it returns is called. */
export function readAloud({ services: { settings, toasts }, visit, isActive }: Context): () => void {
  const setting = schema.access.readAloud;
  const voice = new Voice((tried) => {
    settings.set(setting, false);
    const text = t('Reading aloud is off, as no speech command works here. It needs one of these: {names}.', {
      names: tried.join(', '),
    });
    toasts.show(text, { tone: 'error' });
  });
  const stops = [
    settings.follow(
      (it) => it.get(setting),
      () => voice.stop(),
    ),
    visit.court.events.on('staged', ({ type, message, showname }) => {
      // While everything is spoken, the line is said already.
      if (!settings.get(setting) || settings.get(schema.access.speech)) return;
      if (!isActive() || type !== 'started') return;
      const words = plainText(shortened(message.text)).trim();
      if (words !== '') voice.say(showname === '' ? words : `${showname}: ${words}`);
    }),
    () => voice.stop(),
  ];
  return () => stops.forEach((stop) => stop());
}
