// The server of "Host a game". The window starts this script, and it lives no longer than their pipe.
import type { Launch, Report } from '../client/hosting/server-process.js';
import { codeOf, messageOf } from '../common/errors.js';
import type { SettingsInput } from '../host/config/settings.js';
import { type Host, PRACTICE_FOLDER, startHost } from '../host/host.js';
import { askedToEnd } from '../platform/signals.js';

const PATIENCE_MS = 4000;

const report = (message: Report): void => void process.send?.(message, () => undefined);

/** Whatever the folder's own settings say, the game reaches only as far as the player chose. */
function settingsFor({ folder, name, password, invitation, trial }: Launch): SettingsInput {
  const lobby = { name: 'Lobby', floor: 'lobby' };
  const scanned = { characters: undefined, backgrounds: undefined, music: undefined };
  const plain = { description: undefined, motd: undefined };
  return {
    name,
    moderator_password: password,
    invitation,
    advertise: undefined,
    metrics: undefined,
    tls: undefined,
    behind_proxy: false,
    asset_url: undefined,
    // The pack's own settings are those of the tutorial.
    ...(folder === PRACTICE_FOLDER && {
      ...plain,
      areas: [
        { name: 'Courtroom', background: 'assize' },
        { ...lobby, background: 'lobby' },
      ],
    }),
    ...(trial && {
      ...scanned,
      description: trial.summary,
      areas: [{ name: 'Courtroom', trial: trial.file, evidence: 'hidden' }, lobby],
    }),
  };
}

const settings: SettingsInput = {};
let starting: Promise<Host | undefined> | undefined;

async function start({ folder, layers, stateFolder, listen, port }: Launch): Promise<Host | undefined> {
  try {
    const host = await startHost({
      folder,
      layers,
      stateFolder,
      listen,
      port,
      settings,
      log: (line) => report({ type: 'log', line }),
      attendance: (count) => report({ type: 'players', count }),
    });
    report({ type: 'ready', address: host.address });
    return host;
  } catch (error) {
    report({ type: 'failed', cause: messageOf(error), code: codeOf(error instanceof Error && error.cause) });
    return undefined;
  }
}

async function end(): Promise<void> {
  setTimeout(() => process.exit(1), PATIENCE_MS);
  await (await starting)?.close();
  process.exit();
}

process.on('message', (launch: Launch) => {
  Object.assign(settings, settingsFor(launch));
  // A new invitation must take effect even while the case is being edited.
  if (starting) void starting.then((host) => host?.reload({ keepTrials: true }));
  else starting = start(launch);
});
process.once('disconnect', () => void end());
void askedToEnd().then(end);
// The window may have gone while this script was loading.
if (!process.connected) void end();
