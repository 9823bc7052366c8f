import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { codeOf } from '../common/errors.js';
import { outputOf, queryRegistry } from './ask-system.js';

/** Proxy URLs by kind of traffic. Empty or absent means not set. */
export interface ProxyRules {
  readonly http?: string;
  readonly https?: string;
  readonly all?: string;
  readonly bypass?: string;
  /** Why a proxy is called for but cannot be determined. */
  readonly unusable?: string;
}

const SCRIPTED = 'the system chooses its proxy with a script; enter the proxy by hand in Settings';

/** Reads `scutil --proxy`. */
export function parseMacProxy(output: string): ProxyRules {
  const value = (key: string): string => new RegExp(`^\\s*${key} : (.*)$`, 'm').exec(output)?.[1] ?? '';
  const proxy = (kind: string, scheme: string): string =>
    value(`${kind}Enable`) === '1' ? `${scheme}://${value(`${kind}Proxy`)}:${value(`${kind}Port`)}` : '';
  const exceptions = /ExceptionsList : <array> \{([^}]*)\}/.exec(output)?.[1] ?? '';
  return {
    http: proxy('HTTP', 'http'),
    https: proxy('HTTPS', 'http'),
    all: proxy('SOCKS', 'socks5'),
    bypass: exceptions.replace(/\d+ : /g, '') + (value('ExcludeSimpleHostnames') === '1' ? ' <local>' : ''),
    unusable: value('ProxyAutoConfigEnable') === '1' ? SCRIPTED : undefined,
  };
}

/** Reads `reg query` of the user's Internet Settings. */
export function parseWindowsProxy(output: string): ProxyRules {
  const value = (key: string): string =>
    new RegExp(`^\\s*${key} +REG_\\w+ +(.*)$`, 'm').exec(output)?.[1]?.trim() ?? '';
  const bypass = value('ProxyOverride');
  if (value('AutoConfigURL')) return { bypass, unusable: SCRIPTED };
  if (Number(value('ProxyEnable')) !== 1) return {};
  const server = value('ProxyServer');
  if (!server.includes('=')) return { all: server, bypass };
  const part = (kind: string): string | undefined =>
    new RegExp(`(?:^|[; ])${kind}=([^; ]+)`).exec(server)?.[1];
  return {
    http: part('http'),
    https: part('https'),
    all: part('socks')?.replace(/^(\w+:\/\/)?/, 'socks5://'),
    bypass,
  };
}

/** Reads `gsettings list-recursively org.gnome.system.proxy`. */
export function parseGnomeProxy(output: string): ProxyRules {
  const value = (key: string): string =>
    new RegExp(`^org\\.gnome\\.system\\.proxy[. ]${key} (.*)$`, 'm').exec(output)?.[1]?.replaceAll("'", '') ??
    '';
  const proxy = (kind: string, scheme: string): string =>
    value(`${kind} host`) && `${scheme}://${value(`${kind} host`)}:${value(`${kind} port`)}`;
  const bypass = value('ignore-hosts').replace(/^(@as )?\[|\]$/g, '');
  if (value('mode') === 'auto') return { bypass, unusable: SCRIPTED };
  if (value('mode') !== 'manual') return {};
  return {
    http: proxy('http', 'http'),
    https: proxy('https', 'http'),
    all: proxy('socks', 'socks5'),
    bypass,
  };
}

/** Reads KDE's `kioslaverc`, which writes a space before the port. */
export function parseKdeProxy(file: string): ProxyRules {
  const value = (key: string): string => new RegExp(`^${key}=(.*)$`, 'm').exec(file)?.[1]?.trim() ?? '';
  const proxy = (key: string): string => value(key).replace(' ', ':');
  if (['2', '3'].includes(value('ProxyType'))) return { unusable: SCRIPTED };
  if (value('ProxyType') !== '1') return {};
  const bypass = value('ReversedException') === 'true' ? '' : value('NoProxyFor');
  return { http: proxy('httpProxy'), https: proxy('httpsProxy'), all: proxy('socksProxy'), bypass };
}

async function query(env: NodeJS.ProcessEnv): Promise<ProxyRules> {
  if (process.platform === 'darwin') return parseMacProxy(await outputOf('/usr/sbin/scutil', '--proxy'));
  if (process.platform === 'win32') {
    const key = 'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Internet Settings';
    return parseWindowsProxy(await queryRegistry(key));
  }
  const desktop = env.XDG_CURRENT_DESKTOP ?? '';
  if (/kde/i.test(desktop)) {
    const folder = env.XDG_CONFIG_HOME ?? join(homedir(), '.config');
    return parseKdeProxy(await readFile(join(folder, 'kioslaverc'), 'utf8'));
  }
  if (!/gnome|unity|cinnamon|budgie|pantheon|mate/i.test(desktop)) return {};
  return parseGnomeProxy(await outputOf('gsettings', 'list-recursively', 'org.gnome.system.proxy'));
}

export async function readSystemProxy(env: NodeJS.ProcessEnv): Promise<ProxyRules> {
  try {
    return await query(env);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return {};
    return { unusable: "the system's proxy setting could not be read; choose a proxy, or none, in Settings" };
  }
}
