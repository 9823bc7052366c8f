import type { TrackError } from '../../assets/asset-types.js';
import { Props } from '../../court/stage/props.js';
import { t } from '../../ui/i18n.js';
import { schema } from '../settings/schema.js';
import { noticeText } from '../visit/notice.js';
import type { ServerContext } from './context.js';

/** Tells the player of what cannot wait for them to look: failures, pop-ups, callwords and mod calls. */
export function announceEvents(context: ServerContext): void {
  const { services, visit, sound, isActive } = context;
  const { toasts, dialogs, desktop } = services;
  const { court } = visit;
  const placed = (text: string): string => (isActive() ? text : `${visit.name}: ${text}`);
  const call = (soundKey: string): void => {
    const chime = new Props(court.library, court.stage.theme, 'live').themeSound(soundKey);
    if (chime) sound.alert(chime, performance.now());
    if (!desktop.focused) desktop.flash();
  };

  court.events.on('notice', (notice) => {
    const tone = notice.kind === 'paced' ? 'info' : notice.kind === 'log-failed' ? 'error' : 'warning';
    toasts.show(placed(noticeText(notice)), { tone });
  });
  court.events.on('callword', () => call('word_call'));
  court.events.on('modCall', ({ text }) => {
    if (services.settings.get(schema.player.modCallAlerts)) call('mod_call');
    toasts.show(placed(text), { tone: 'warning' });
  });
  court.events.on('popup', ({ text }) => {
    // A server can send these without end, and each is in the OOC log too.
    if (isActive() && !dialogs.anyOpen) dialogs.message(visit.name, text);
    else toasts.show(placed(text));
  });
  court.events.on('skipped', ({ reason }) =>
    console.error(`${visit.address.url}: skipped a packet: ${JSON.stringify(reason)}`),
  );
}

export function announceTrackError({ services, sound }: ServerContext, error: TrackError): void {
  const { settings, toasts } = services;
  if (error.reason === 'failed') toasts.show(error.message, { tone: 'warning' });
  if (error.reason !== 'host-not-allowed') return;
  const allow = (): void => {
    settings.set(schema.content.trackHosts, [...settings.get(schema.content.trackHosts), error.host]);
    sound.retryMusic(performance.now());
  };
  toasts.show(t('This track is on {host}. Playing it shows that host your address.', { host: error.host }), {
    action: { label: t('Allow this host'), run: allow },
  });
}
