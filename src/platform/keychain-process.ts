// Does one thing in the system's keychain: the request comes on standard input, and the answer goes out as JSON.
import { json } from 'node:stream/consumers';
import { Entry } from '@napi-rs/keyring';
import type { KeychainRequest } from './keychain.js';

function answer(request: KeychainRequest): string | null {
  // Left to choose, Linux falls back to the kernel's keyring, which forgets everything at a restart.
  const entry = new Entry('Assize', request.account, { linux: { store: 'secret-service' } });
  if (request.action === 'write') entry.setPassword(request.password);
  if (request.action !== 'remove') return entry.getPassword();
  entry.deleteCredential();
  return null;
}

try {
  console.log(JSON.stringify(answer((await json(process.stdin)) as KeychainRequest)));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
