import { execFile } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { homedir, hostname } from 'node:os';
import { promisify } from 'node:util';

async function commandOutput(command: string, args: string[], pattern: RegExp): Promise<string> {
  const { stdout } = await promisify(execFile)(command, args, { windowsHide: true, timeout: 5000 });
  return pattern.exec(stdout)?.[1] ?? '';
}

function systemMachineId(): Promise<string> {
  switch (process.platform) {
    case 'darwin':
      return commandOutput(
        '/usr/sbin/ioreg',
        ['-rd1', '-c', 'IOPlatformExpertDevice'],
        /"IOPlatformUUID" = "(.+)"/,
      );
    case 'win32':
      return commandOutput(
        `${process.env.SystemRoot ?? 'C:\\Windows'}\\System32\\reg.exe`,
        ['query', 'HKLM\\SOFTWARE\\Microsoft\\Cryptography', '/v', 'MachineGuid', '/reg:64'],
        /MachineGuid\s+REG_SZ\s+(\S+)/,
      );
    default:
      return readFile('/etc/machine-id', 'utf8').catch(() => readFile('/var/lib/dbus/machine-id', 'utf8'));
  }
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
