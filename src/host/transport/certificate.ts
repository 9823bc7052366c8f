import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { createSecureContext } from 'node:tls';
import { messageOf } from '../../common/errors.js';
import { type Settings, SETTINGS_FILE } from '../config/settings.js';
import { SetupError } from '../problems.js';

export interface Certificate {
  readonly cert: Buffer;
  readonly key: Buffer;
}

/** Reads and checks the pair that the settings name, if they name one. */
export async function readCertificate(folder: string, { tls }: Settings): Promise<Certificate | undefined> {
  if (!tls) return undefined;
  const fault = (key: string, cause: string): SetupError =>
    new SetupError(`${join(folder, SETTINGS_FILE)}: ${key}: ${cause}`);
  const read = (key: keyof typeof tls): Promise<Buffer> =>
    readFile(resolve(folder, tls[key])).catch((error: unknown) => {
      throw fault(`tls.${key}`, messageOf(error));
    });
  const pair = { cert: await read('certificate'), key: await read('key') };
  try {
    createSecureContext(pair);
    // OpenSSL itself takes an empty file, or a key of another kind, and then fails every handshake.
    if (!new X509Certificate(pair.cert).checkPrivateKey(createPrivateKey(pair.key)))
      throw new Error('the key is for another certificate');
  } catch (error) {
    throw fault('tls', `not a matching PEM certificate and key (${messageOf(error)})`);
  }
  return pair;
}
