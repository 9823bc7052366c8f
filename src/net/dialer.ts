import type { LookupAddress } from 'node:dns';
import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { type LookupFunction, type Socket, connect, isIP } from 'node:net';
import { type Lookup, type Reach, enforceReach, hostOf, isSecure, portOf } from './address-rule.js';
import { type Proxy, proxyAuthorization } from './proxy-policy.js';

const CONNECT_TIMEOUT_MS = 15_000;
const DNS_LIFETIME_MS = 5 * 60_000;

/** Opens every socket the client has: direct or through a proxy, with TLS where the URL asks for it. */
export class Dialer {
  readonly #lookup: Lookup;
  readonly #resolved = new Map<string, { addresses: Promise<LookupAddress[]>; expires: number }>();
  readonly #tlsSessions = new Map<string, Buffer>();
  readonly #sockets = new Set<Socket>();

  constructor(lookup: Lookup) {
    this.#lookup = lookup;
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
    const socket = await (proxy ? this.#tunnel(proxy, url) : this.#connect(host, portOf(url), reach));
    return isSecure(url) ? this.#secure(socket, host, protocols) : socket;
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
      noDelay: true,
      keepAlive: true,
      keepAliveInitialDelay: 60_000,
    });
    this.#sockets.add(socket);
    socket.once('close', () => this.#sockets.delete(socket));
    // Between owners a socket has no other listener; each owner sees the failure through its own.
    socket.on('error', () => undefined);
    await handshake(socket, once(socket, 'connect'));
    return socket;
  }

  async #secure(socket: Socket, host: string, protocols: string[]): Promise<Socket> {
    const tls = await import('node:tls');
    const secure = tls.connect({
      socket,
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
      const plain = await this.#connect(proxy.host, proxy.port, 'any');
      const socket = proxy.kind === 'https' ? await this.#secure(plain, proxy.host, ['http/1.1']) : plain;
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
