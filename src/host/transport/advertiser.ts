import { messageOf } from '../../common/errors.js';
import type { Settings } from '../config/settings.js';
import type { Log } from '../problems.js';

const PERIOD_MS = 4 * 60_000;
const TIMEOUT_MS = 15_000;

/** Keeps the server on a public list, if the settings ask for that. Gives the function that stops it. */
export function advertise(settings: Settings, ownPort: number, players: () => number, log: Log): () => void {
  if (!settings.advertise) return () => undefined;
  const { url, hostname, port = ownPort } = settings.advertise;
  const secure = settings.tls !== undefined || (settings.behind_proxy && port === 443);
  const post = async (): Promise<void> => {
    try {
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({
          ip: hostname,
          port,
          // Lists expect `ws_port` of every server. Clients prefer `wss_port` where there is one.
          ws_port: port,
          wss_port: secure ? port : undefined,
          players: players(),
          name: settings.name,
          description: settings.description,
        }),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.body?.cancel();
      if (!response.ok) throw new Error(`it answered ${response.status}`);
    } catch (error) {
      log(`Could not advertise on ${url}: ${messageOf(error)}`);
    }
  };
  void post();
  const timer = setInterval(() => void post(), PERIOD_MS).unref();
  return () => clearInterval(timer);
}
