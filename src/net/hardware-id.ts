import { createHmac } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { homedir, hostname } from 'node:os';
import { outputOf, queryRegistry } from './ask-system.js';

async function systemMachineId(): Promise<string> {
  if (process.platform === 'darwin') {
    const device = await outputOf('/usr/sbin/ioreg', '-rd1', '-c', 'IOPlatformExpertDevice');
    return /"IOPlatformUUID" = "(.+)"/.exec(device)?.[1] ?? '';
  }
  if (process.platform === 'win32') {
    const key = await queryRegistry(
      'HKLM\\SOFTWARE\\Microsoft\\Cryptography',
      '/v',
      'MachineGuid',
      '/reg:64',
    );
    return /MachineGuid\s+REG_SZ\s+(\S+)/.exec(key)?.[1] ?? '';
  }
  return readFile('/etc/machine-id', 'utf8').catch(() => readFile('/var/lib/dbus/machine-id', 'utf8'));
}

let machineId: Promise<string> | undefined;

/** The system's id for this machine. Containers often have none, and get one from their names. */
export function readMachineId(): Promise<string> {
  machineId ??= systemMachineId()
    .catch(() => '')
    .then((id) => id.trim() || `${hostname()} ${homedir()}`);
  return machineId;
}

/** Steady for one server, so that bans hold, and unrelated between servers, so that they cannot match players. */
export function hardwareIdFor(machine: string, host: string): string {
  return createHmac('sha256', machine)
    .update(host.toLowerCase().replace(/\.$/, ''))
    .digest('hex')
    .slice(0, 32);
}
