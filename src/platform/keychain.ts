import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(new URL('keychain-process.js', import.meta.url));

export type KeychainRequest =
  | { readonly action: 'read' | 'remove'; readonly account: string }
  | { readonly action: 'write'; readonly account: string; readonly password: string };

/**
 * Gives what the account holds afterwards. Each request has a process of its own: a locked keychain makes
 * the call wait for the player's answer, and a thread that waits so cannot be stopped when Assize quits.
 */
function ask(request: KeychainRequest, signal: AbortSignal): Promise<string | null> {
  return new Promise((resolve, reject) => {
    const { stdin } = execFile(
      process.execPath,
      [SCRIPT],
      { signal, windowsHide: true },
      (error, stdout, stderr) => {
        if (error) reject(new Error(stderr.trim().split('\n')[0] || error.message));
        else resolve(stdout);
      },
    );
    stdin?.on('error', () => undefined).end(JSON.stringify(request));
  }).then((answer) => JSON.parse(answer as string) as string | null);
}

/** macOS's Keychain, Windows' Credential Manager or Linux's Secret Service, unless `ASSIZE_KEYCHAIN` is `off`. */
export function systemKeychain(): typeof ask | undefined {
  return process.env.ASSIZE_KEYCHAIN?.trim().toLowerCase() === 'off' ? undefined : ask;
}
