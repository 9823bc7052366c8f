import { BlockList, isIP } from 'node:net';

function inSubnet(host: string, rule: string): boolean {
  const [network = '', bits = ''] = rule.split('/');
  // macOS writes 169.254/16.
  const short = /^\d+(\.\d+){0,2}$/.test(network);
  const address = short ? [...network.split('.'), '0', '0', '0'].slice(0, 4).join('.') : network;
  const family = isIP(address);
  if (!family || family !== isIP(host) || !/^\d+$/.test(bits)) return false;
  if (Number(bits) > (family === 4 ? 32 : 128)) return false;
  const type = family === 4 ? 'ipv4' : 'ipv6';
  const subnet = new BlockList();
  subnet.addSubnet(address, Number(bits), type);
  return subnet.check(host, type);
}

function matchesHost(host: string, pattern: string): boolean {
  const name = pattern.replace(/^\*?\./, '');
  if (!name.includes('*')) return host === name || (!isIP(host) && host.endsWith(`.${name}`));
  // 10.* means addresses, not 10.example.org.
  if (/^\d[\d.*]*$/.test(pattern) && !isIP(host)) return false;
  return new RegExp(`^${pattern.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '.*')}$`).test(host);
}

function matchesRule(host: string, port: number, rule: string): boolean {
  if (rule === '<local>') return !/[.:]/.test(host);
  if (rule.includes('/')) return inSubnet(host, rule);
  const [, pattern = rule, rulePort] =
    /^\[(.+)\](?::(\d+))?$/.exec(rule) ?? /^([^:]+):(\d+)$/.exec(rule) ?? [];
  return (rulePort === undefined || Number(rulePort) === port) && matchesHost(host, pattern);
}

/** Reads the bypass lists of NO_PROXY, Windows, macOS and GNOME: names, wildcards, subnets and ports. */
export function bypasses(list: string, host: string, port: number): boolean {
  return list
    .toLowerCase()
    .split(/[\s,;]+/)
    .some((rule) => rule !== '' && matchesRule(host, port, rule));
}
