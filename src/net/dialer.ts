import type { LookupAddress } from 'node:dns';
import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { type LookupFunction, type Socket, connect, isIP } from 'node:net';
import type { SecureContext } from 'node:tls';
import { codeOf } from '../common/errors.js';
import { type Lookup, type Reach, enforceReach, hostOf, isSecure, portOf } from './address-rule.js';
import { type Proxy, proxyAuthorization } from './proxy-policy.js';

const CONNECT_TIMEOUT_MS = 15_000;
const DNS_LIFETIME_MS = 5 * 60_000;
/** Node drops an address after this long for the next. Its own 250 ms is less than a far server needs. */
const ADDRESS_TIMEOUT_MS = 2500;
const UNKNOWN_AUTHORITY = /^(UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)|SELF_SIGNED_CERT|DEPTH_ZERO_SELF_SIGNED)/;

/** Opens every socket the client has: direct or through a proxy, with TLS where the URL asks for it. */
export class Dialer {
  readonly #lookup: Lookup;
  readonly #resolved = new Map<string, { addresses: Promise<LookupAddress[]>; expires: number }>();
  readonly #tlsSessions = new Map<string, Buffer>();
  readonly #sockets = new Set<Socket>();
  readonly #env: NodeJS.ProcessEnv;
  /** Hosts whose certificates come from an authority that only the system knows. */
  readonly #vouchedBySystem = new Set<string>();
  #systemTrust: Promise<SecureContext> | undefined;

  constructor(lookup: Lookup, env: NodeJS.ProcessEnv) {
    this.#lookup = lookup;
    this.#env = env;
  }

  resolve(host: string): Promise<LookupAddress[]> {
    const family = isIP(host);
    if (family) return Promise.resolve([{ address: host, family }]);
    const known = this.#resolved.get(host);
    if (known && known.expires > performance.now()) return known.addresses;
    const addresses = this.#lookup(host);
    this.#resolved.set(host, { addresses, expires: performance.now() + DNS_LIFETIME_MS });
    addresses.catch(() => this.#resolved.delete(host));
    return addresses;
  }

  async dial(url: URL, reach: Reach, proxy: Proxy | undefined, protocols = ['http/1.1']): Promise<Socket> {
    const host = hostOf(url);
    await enforceReach(host, [host], reach);
    const open = (): Promise<Socket> =>
      proxy ? this.#tunnel(proxy, url) : this.#connect(host, portOf(url), reach);
    return isSecure(url) ? this.#secure(open, host, protocols) : open();
  }

  /** Ends every socket, including those still connecting. */
  close(): void {
    for (const socket of this.#sockets) socket.destroy(new Error('the connection was closed'));
  }

  async #connect(host: string, port: number, reach: Reach): Promise<Socket> {
    const addresses = await this.resolve(host);
    await enforceReach(
      host,
      addresses.map(({ address }) => address),
      reach,
    );
    // The socket gets the addresses that were checked, so a second DNS answer cannot differ.
    const lookup: LookupFunction = (_host, _options, done) => process.nextTick(done, null, addresses);
    const socket = connect({
      host,
      port,
      lookup,
      autoSelectFamily: true,
      autoSelectFamilyAttemptTimeout: ADDRESS_TIMEOUT_MS,
      noDelay: true,
      keepAlive: true,
      keepAliveInitialDelay: 60_000,
    });
    this.#sockets.add(socket);
    socket.once('close', () => this.#sockets.delete(socket));
    // Between owners a socket has no other listener; each owner sees the failure through its own.
    socket.on('error', () => undefined);
    await handshake(socket, once(socket, 'connect'));
    // Later connections start with the address that answered.
    addresses.sort(
      (a, b) => Number(b.address === socket.remoteAddress) - Number(a.address === socket.remoteAddress),
    );
    return socket;
  }

  /** Reading the system's authorities is slow, so it waits until Node's own have failed to vouch for a host. */
  async #secure(open: () => Promise<Socket>, host: string, protocols: string[]): Promise<Socket> {
    if (!this.#vouchedBySystem.has(host)) {
      try {
        return await this.#startTls(await open(), host, protocols);
      } catch (error) {
        if (!UNKNOWN_AUTHORITY.test(codeOf(error) ?? '')) throw error;
      }
    }
    const trust = await (this.#systemTrust ??= loadSystemTrust(this.#env));
    const secure = await this.#startTls(await open(), host, protocols, trust);
    this.#vouchedBySystem.add(host);
    return secure;
  }

  async #startTls(socket: Socket, host: string, protocols: string[], trust?: SecureContext): Promise<Socket> {
    const tls = await import('node:tls');
    const secure = tls.connect({
      socket,
      secureContext: trust,
      host,
      servername: isIP(host) ? undefined : host,
      session: this.#tlsSessions.get(host),
      ALPNProtocols: protocols,
    });
    secure.on('session', (session: Buffer) => this.#tlsSessions.set(host, session));
    await handshake(secure, once(secure, 'secureConnect'));
    return secure;
  }

  /** The proxy is given the name, never an address, so no DNS query leaves this machine. */
  async #tunnel(proxy: Proxy, url: URL): Promise<Socket> {
    try {
      const open = (): Promise<Socket> => this.#connect(proxy.host, proxy.port, 'any');
      const socket = await (proxy.kind === 'https' ? this.#secure(open, proxy.host, ['http/1.1']) : open());
      await handshake(socket, (proxy.kind === 'socks' ? socksConnect : httpConnect)(socket, proxy, url));
      return socket;
    } catch (error) {
      throw proxyFailure(proxy, error);
    }
  }
}

/** Keeps no cause, because the SOCKS library's errors carry the password. */
export function proxyFailure(proxy: Proxy, error: unknown): Error {
  return new Error(`the proxy at ${proxy.host}:${proxy.port} failed: ${(error as Error).message}`);
}

async function loadSystemTrust(env: NodeJS.ProcessEnv): Promise<SecureContext> {
  const [tls, { systemAuthorities }] = await Promise.all([
    import('node:tls'),
    import('./system-authorities.js'),
  ]);
  // If they cannot be read, the certificate's own error is the one to show.
  const ca = await systemAuthorities(env).catch(() => []);
  return tls.createSecureContext({ ca: [...tls.rootCertificates, ...ca] });
}

async function handshake(socket: Socket, step: Promise<unknown>): Promise<void> {
  const timer = setTimeout(() => socket.destroy(new Error('connecting timed out')), CONNECT_TIMEOUT_MS);
  try {
    await step;
  } catch (error) {
    socket.destroy();
    // Node reports a failure on several addresses as one error with no message.
    throw error instanceof AggregateError ? (error.errors[0] as Error) : error;
  } finally {
    clearTimeout(timer);
  }
}

async function httpConnect(socket: Socket, proxy: Proxy, url: URL): Promise<void> {
  const target = `${url.hostname}:${portOf(url)}`;
  const asking = request({
    method: 'CONNECT',
    path: target,
    headers: { host: target, connection: 'keep-alive', ...proxyAuthorization(proxy) },
    createConnection: () => socket,
  }).end();
  const [response] = (await once(asking, 'connect')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`it answered ${String(response.statusCode)}`);
}

async function socksConnect(socket: Socket, proxy: Proxy, url: URL): Promise<void> {
  const { SocksClient } = await import('socks');
  await SocksClient.createConnection({
    command: 'connect',
    existing_socket: socket,
    proxy: { type: 5, host: proxy.host, port: proxy.port, userId: proxy.user, password: proxy.password },
    destination: { host: hostOf(url), port: portOf(url) },
  });
}
