import type { TrackError } from '../../../assets/asset-types.js';
import { schema } from '../../../client/settings/schema.js';
import { noticeText } from '../../../client/visit/notice.js';
import { t } from '../../../common/i18n.js';
import { Props } from '../../../court/stage/props.js';
import { MOST_FIELDS } from '../../../protocol/frame.js';
import { messageDialog } from '../../../ui/widgets/dialog.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';

type Context = ServerParts<
  'visit' | 'sound' | 'isActive' | 'desktop' | 'dialogs' | 'profile' | 'settings' | 'toasts'
>;

const BETWEEN_CHIMES_MS = 1000;
const BETWEEN_DIALOGS_MS = 30_000;
const LONGEST_POPUP = 4000;
const MOST_SKIPS_PRINTED = 20;

/** Gives a function that is true at most once in `ms`. */
function seldom(ms: number): () => boolean {
  let last = -Infinity;
  return () => {
    const due = performance.now() - last >= ms;
    if (due) last = performance.now();
    return due;
  };
}

/** Tells the player of what cannot wait for them to look: failures, pop-ups, callwords and mod calls. */
export function announceEvents(context: Context): void {
  const { services, visit, sound, isActive } = context;
  const { toasts, dialogs, desktop } = services;
  const { court } = visit;
  const placed = (text: string): string => (isActive() ? text : `${visit.name}: ${text}`);
  const [mayChime, mayInterrupt] = [seldom(BETWEEN_CHIMES_MS), seldom(BETWEEN_DIALOGS_MS)];
  const call = (soundKey: string): void => {
    if (!mayChime()) return;
    const chime = new Props(court.library, court.stage.theme, 'live').themeSound(soundKey);
    if (chime) sound.alert(chime, performance.now());
    if (!desktop.focused) desktop.flash();
  };

  court.events.on('notice', (notice) => {
    if (notice.kind === 'log-failed') services.profile.cannotSave('logs', notice.error);
    else toasts.show(placed(noticeText(notice)), { tone: notice.kind === 'paced' ? 'info' : 'warning' });
  });
  court.events.on('callword', () => call('word_call'));
  court.events.on('modCall', ({ text }) => {
    if (services.settings.get(schema.player.modCallAlerts)) call('mod_call');
    toasts.show(placed(text), { tone: 'warning' });
  });
  court.events.on('popup', ({ text }) => {
    // A server can send these without end.
    if (isActive() && !dialogs.anyOpen && mayInterrupt())
      dialogs.open((ui) =>
        messageDialog(ui, visit.name, text.slice(0, LONGEST_POPUP), [
          { label: t('OK'), kind: 'primary', run: () => undefined },
          { label: t('Copy'), run: () => ui.clipboard.write(text) },
        ]),
      );
    else toasts.show(placed(text));
  });
  let skips = 0;
  court.events.on('skipped', ({ reason, raw }) => {
    if (raw.length > MOST_FIELDS) {
      toasts.show(placed(t('A very large packet was skipped: {reason}', { reason })), { tone: 'warning' });
    }
    if (++skips > MOST_SKIPS_PRINTED) return;
    const last = skips === MOST_SKIPS_PRINTED ? ' (no more of these will be printed)' : '';
    console.error(`${visit.address.url}: skipped a packet: ${JSON.stringify(reason)}${last}`);
  });
}

export function announceTrackError({ services, sound, visit }: Context, error: TrackError): void {
  const { settings, toasts } = services;
  const { library } = visit.court;
  // A block has a notice of its own.
  if (error.reason === 'failed' && library.block === undefined)
    toasts.show(error.message, { tone: 'warning' });
  if (error.reason !== 'host-not-allowed') {
    library.afterBlock(() => sound.retryMusic(performance.now()));
    return;
  }
  const allow = (): void => {
    settings.set(schema.content.trackHosts, [...settings.get(schema.content.trackHosts), error.host]);
    sound.retryMusic(performance.now());
  };
  toasts.show(t('This track is on {host}. Playing it shows that host your address.', { host: error.host }), {
    action: { label: t('Allow this host'), run: allow },
  });
}
