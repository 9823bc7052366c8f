/** Readers for the values that more than one command takes. */
import { InvalidArgumentError } from 'commander';
import { AddressError, parseAddress, type ServerAddress } from '../net/server-address.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function sizeBetween(least: number, most: number): (text: string) => Size {
  return (text) => {
    const [width = 0, height = 0] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
    if (Math.min(width, height) >= least && Math.max(width, height) <= most) return { width, height };
    throw new InvalidArgumentError(`A size is WIDTHxHEIGHT, each from ${least} to ${most}.`);
  };
}

export function serverAddress(text: string): ServerAddress {
  // A bare word is far more often a mistyped command than a host.
  if (/^[a-z-]+$/i.test(text) && text !== 'localhost') {
    throw new InvalidArgumentError('It is not a command, nor an address such as host:port.');
  }
  try {
    return parseAddress(text);
  } catch (error) {
    throw error instanceof AddressError ? new InvalidArgumentError(error.message) : error;
  }
}

/** For an option that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

function webUrl(advice: string): (text: string) => string {
  return (text) => {
    if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
    throw new InvalidArgumentError(`It must be an http:// or https:// URL. ${advice}`);
  };
}

export const assetUrl = webUrl('For a folder or zip, use --base.');
export const serverListUrl = webUrl('To join a server, give its address without --master.');
