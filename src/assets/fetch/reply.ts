import { RefusedError } from '../../net/address-rule.js';
import type { HttpResponse } from '../../net/http-body.js';
import type { Network, RequestOptions } from '../../net/network.js';

/** Object stores answer 403 for what they lack, and servers 400 or 414 for a name they cannot hold. */
const REFUSALS = [204, 400, 401, 403, 404, 410, 414];
const MEDIA = /\.(webp|a?png|gif|avif|jpe?g|opus|ogg|mp3|wav|flac)$/i;

/** An answer that is neither the file nor clear word that it is gone: a block, or how this server says "not here". */
export class Refusal {
  constructor(
    readonly reason: string,
    /** `challenge` names itself as a block. `policy` is our own refusal to go where the server pointed. */
    readonly kind: 'unclear' | 'challenge' | 'policy' = 'unclear',
  ) {}
}

export const PAGE = new Refusal('a web page came in place of the file');

/** Asks for a file. Undefined is clear word that it is gone, and any response returned has yet to be read. */
export async function askFor(
  network: Network,
  url: string,
  options: RequestOptions,
): Promise<HttpResponse | Refusal | undefined> {
  let response: HttpResponse;
  try {
    response = await network.get(url, options);
  } catch (error) {
    // A captive portal redirects to a private address, or in a loop.
    if (error instanceof RefusedError) return new Refusal(error.message, 'policy');
    throw error;
  }
  const { status } = response;
  const challenge = isChallenge(response);
  if (!challenge && !REFUSALS.includes(status)) return response;
  await response.discard();
  if (challenge) return new Refusal('a check meant for web browsers is in the way', 'challenge');
  const gone = (status === 404 || status === 410) && placeOf(response.url) === placeOf(url);
  return gone ? undefined : new Refusal(`the server answered ${status}`);
}

/** Cloudflare and AWS mark their challenges, and 511 is a network's call to log in. */
function isChallenge(response: HttpResponse): boolean {
  const mark = response.header('cf-mitigated') ?? response.header('x-amzn-waf-action');
  return mark !== undefined || response.status === 511;
}

/** A 404 from wherever a redirect led speaks for the file only if the host and the file's name are the same. */
function placeOf(address: string): string {
  const { hostname, pathname } = new URL(address);
  return hostname + pathname.slice(pathname.lastIndexOf('/'));
}

/** Whether a body with status 200, or its start, is a page or a message sent in place of the file. */
export function isPage(url: string, response: HttpResponse, bytes: Uint8Array): boolean {
  const type = response.header('content-type') ?? '';
  const start = new TextDecoder().decode(bytes.subarray(0, 512)).trimStart();
  if (/^<(!doctype html|html|head|body)/i.test(start)) return true;
  if (/html/i.test(type) && /^(<|$)/.test(start)) return true;
  // Servers label formats that they do not know as text, so the bytes must be text too.
  return MEDIA.test(url) && /^text\/|json|xml/i.test(type) && !/[\0\ufffd]/.test(start.slice(0, 64));
}

/** What a server says of a file now, at the cost of no more than its first bytes. */
export async function peek(
  network: Network,
  url: string,
  options: RequestOptions,
): Promise<'unchanged' | 'changed' | 'gone' | Refusal> {
  const response = await askFor(network, url, options);
  if (!response || response instanceof Refusal) return response ?? 'gone';
  if (response.status !== 200) {
    await response.discard();
    if (response.status === 304) return 'unchanged';
    throw new Error(`the server answered ${response.status}`);
  }
  for await (const start of response.body) return isPage(url, response, start) ? PAGE : 'changed';
  return isPage(url, response, new Uint8Array()) ? PAGE : 'changed';
}
