import { X509Certificate } from 'node:crypto';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { outputOf, windowsProgram } from './ask-system.js';

const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;
/** Where Debian and Arch, Fedora, and openSUSE keep them. */
const BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
];
/** The user's store shows the machine's roots too. */
const WINDOWS_ROOTS =
  '$no = (dir Cert:\\CurrentUser\\Disallowed).Thumbprint; ' +
  'dir Cert:\\CurrentUser\\Root | ? { $no -notcontains $_.Thumbprint } | % { [Convert]::ToBase64String($_.RawData) }';

async function ofWindows(): Promise<string[]> {
  const shell = windowsProgram('WindowsPowerShell', 'v1.0', 'powershell.exe');
  const lines = (await outputOf(shell, '-NoProfile', '-Command', WINDOWS_ROOTS)).match(/\S+/g) ?? [];
  return lines.map((line) => new X509Certificate(Buffer.from(line, 'base64')).toString());
}

/** A keychain also holds certificates that are not trusted, so the system is asked about each. */
async function ofMac(): Promise<string[]> {
  const held = await outputOf('/usr/bin/security', 'find-certificate', '-a', '-p');
  const folder = await mkdtemp(join(tmpdir(), 'assize-'));
  const path = join(folder, 'authority.pem');
  const trusted: string[] = [];
  for (const pem of held.match(CERTIFICATE)?.filter((it) => new X509Certificate(it).ca) ?? []) {
    await writeFile(path, pem);
    const verifying = outputOf('/usr/bin/security', 'verify-cert', '-c', path, '-l', '-L', '-p', 'ssl');
    if (
      await verifying.then(
        () => true,
        () => false,
      )
    )
      trusted.push(pem);
  }
  await rm(folder, { recursive: true });
  return trusted;
}

async function ofLinux({ SSL_CERT_FILE: chosen }: NodeJS.ProcessEnv): Promise<string[]> {
  const bundle = await Promise.any((chosen ? [chosen] : BUNDLES).map((path) => readFile(path, 'utf8')));
  return bundle.match(CERTIFICATE) ?? [];
}

/** The authorities that the system trusts, as PEM. Antivirus programs and schools add their own there. */
export function systemAuthorities(env: NodeJS.ProcessEnv): Promise<string[]> {
  if (process.platform === 'win32') return ofWindows();
  return process.platform === 'darwin' ? ofMac() : ofLinux(env);
}
