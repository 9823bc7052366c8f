import { lookup } from 'node:dns/promises';
import { Agent as NodeAgent } from 'node:http';
import {
  type Lookup,
  type Reach,
  RefusedError,
  enforceReach,
  hostOf,
  isLocalHost,
  isSecure,
} from './address-rule.js';
import { Dialer, proxyFailure } from './dialer.js';
import type { HttpAgent } from './http-agent.js';
import { type HttpResponse, toResponse } from './http-body.js';
import {
  type Proxy,
  type ProxySetting,
  loadProxyRules,
  proxyAuthorization,
  proxyFor,
} from './proxy-policy.js';
import type { ProxyRules } from './system-proxy.js';

export interface NetworkOptions {
  readonly proxy?: ProxySetting;
  readonly env?: NodeJS.ProcessEnv;
  readonly lookup?: Lookup;
  /** How long a server may stay silent during a request. */
  readonly stallMs?: number;
}

export interface RequestOptions {
  readonly reach: Reach;
  readonly headers?: Readonly<Record<string, string>>;
  readonly signal?: AbortSignal;
}

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
/** A locked keychain prompts the player each time that it is asked for the proxy's password. */
const ASK_AGAIN_MS = 10_000;

/** The client's one way out: every request and game socket obeys the proxy policy and the address rule. */
export class Network {
  readonly #env: NodeJS.ProcessEnv;
  readonly #stallMs: number;
  readonly #dialer: Dialer;
  readonly #direct = new Set<string>();
  readonly #localServers = new Set<string>();
  readonly #multiplexed = new Set<string>();
  /** Connections are never shared between reaches, or a public server could reuse a private one. */
  readonly #agents = new Map<Reach | 'proxy', Promise<HttpAgent>>();
  #setting: ProxySetting;
  #rules: Promise<ProxyRules> | undefined;

  constructor(options: NetworkOptions = {}) {
    this.#setting = options.proxy ?? { mode: 'system' };
    this.#env = options.env ?? process.env;
    this.#stallMs = options.stallMs ?? 15_000;
    this.#dialer = new Dialer(options.lookup ?? ((host) => lookup(host, { all: true })), this.#env);
  }

  /** Downloads under the old policy are cut. Open game sockets stay until they reconnect. */
  setProxy(setting: ProxySetting): void {
    if (JSON.stringify(setting) === JSON.stringify(this.#setting)) return;
    this.#setting = setting;
    this.#rules = undefined;
    void this.#dropAgents();
  }

  /** Exempts a server inside this process, which no proxy could reach. */
  allowDirect(url: string): void {
    this.#direct.add(new URL(url).host);
  }

  /** The `agent` option for `ws`. */
  socketAgent(address: string, reach: Reach): NodeAgent {
    const url = new URL(address);
    const agent = Object.assign(new NodeAgent(), {
      protocol: isSecure(url) ? 'https:' : 'http:',
      defaultPort: isSecure(url) ? 443 : 80,
    });
    agent.createConnection = (_options, done) => {
      const fail = done as (error: unknown) => void;
      this.#dialGame(url, reach).then((socket) => done?.(null, socket), fail);
      return undefined;
    };
    return agent;
  }

  /** What a game server may point the client at, judged by where its socket really went. */
  reachOf(address: string): Reach {
    return this.#localServers.has(new URL(address).host) ? 'any' : 'public';
  }

  /** Whether this address's origin has answered in HTTP/2, where a request needs no connection of its own. */
  multiplexes(address: string): boolean {
    return this.#multiplexed.has(new URL(address).origin);
  }

  /** Resolves a host ahead of need, unless a proxy carries it. A failure shows on the real request. */
  warm(address: string): void {
    const url = new URL(address);
    this.#proxyFor(url)
      .then((proxy) => (proxy ? undefined : this.#dialer.resolve(hostOf(url))))
      .catch(() => undefined);
  }

  async get(address: string, options: RequestOptions): Promise<HttpResponse> {
    let url = new URL(address);
    let { reach } = options;
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const response = await this.#request(url, { ...options, reach });
      const location = response.header('location');
      if (!REDIRECTS.includes(response.status) || location === undefined) return response;
      await response.discard();
      const next = new URL(location, url);
      if (next.origin !== url.origin) reach = 'public';
      url = next;
    }
    throw new RefusedError('the server redirects in a loop');
  }

  async close(): Promise<void> {
    await this.#dropAgents();
    this.#dialer.close();
  }

  async #proxyFor(url: URL): Promise<Proxy | undefined> {
    if (this.#direct.has(url.host)) return undefined;
    this.#rules ??= loadProxyRules(this.#setting, this.#env).catch((error: unknown) => {
      setTimeout(() => (this.#rules = undefined), ASK_AGAIN_MS).unref();
      throw error;
    });
    return proxyFor(await this.#rules, url);
  }

  async #dialGame(url: URL, reach: Reach): ReturnType<Dialer['dial']> {
    const proxy = await this.#proxyFor(url);
    const socket = await this.#dialer.dial(url, reach, proxy);
    const local = await isLocalHost((proxy ? undefined : socket.remoteAddress) ?? hostOf(url));
    if (local) this.#localServers.add(url.host);
    else this.#localServers.delete(url.host);
    return socket;
  }

  async #request(url: URL, { reach, headers, signal }: RequestOptions): Promise<HttpResponse> {
    if (!/^https?:$/.test(url.protocol)) throw new RefusedError(`${url.protocol} addresses are not fetched`);
    await enforceReach(url.hostname, [hostOf(url)], reach);
    const proxy = await this.#proxyFor(url);
    const path = url.pathname + url.search;
    const request = { signal, headers: { 'user-agent': 'Assize', ...headers } };
    if (!proxy || proxy.kind === 'socks' || isSecure(url)) {
      const agent = await this.#agent(reach);
      const answer = await agent.request(url.origin, { ...request, path });
      if (answer.multiplexed) this.#multiplexed.add(url.origin);
      return toResponse(url, answer);
    }
    // Many HTTP proxies tunnel only to port 443, so plain requests are handed to them whole.
    try {
      const agent = await this.#agent('proxy');
      const host = proxy.host.includes(':') ? `[${proxy.host}]` : proxy.host;
      const answer = await agent.request(`${proxy.kind}://${host}:${proxy.port}`, {
        ...request,
        path: url.origin + path,
        headers: { ...request.headers, host: url.host, ...proxyAuthorization(proxy) },
      });
      return toResponse(url, answer);
    } catch (error) {
      throw proxyFailure(proxy, error);
    }
  }

  #agent(route: Reach | 'proxy'): Promise<HttpAgent> {
    const dial = async (url: URL, protocols: string[]): ReturnType<Dialer['dial']> =>
      route === 'proxy'
        ? this.#dialer.dial(url, 'any', undefined)
        : this.#dialer.dial(url, route, await this.#proxyFor(url), protocols);
    const agent =
      this.#agents.get(route) ??
      import('./http-agent.js').then(({ HttpAgent }) => new HttpAgent(dial, this.#stallMs));
    this.#agents.set(route, agent);
    return agent;
  }

  async #dropAgents(): Promise<void> {
    const agents = [...this.#agents.values()];
    this.#agents.clear();
    await Promise.all(agents.map(async (agent) => (await agent).destroy()));
  }
}
