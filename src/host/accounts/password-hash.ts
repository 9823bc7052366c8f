import { createHash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import * as v from 'valibot';

const base64 = v.pipe(v.string(), v.base64());
/** The costs are stored with each hash, so that they can rise. */
export const passwordHash = v.object({
  N: v.number(),
  r: v.number(),
  p: v.number(),
  salt: base64,
  key: base64,
});
export type PasswordHash = v.InferOutput<typeof passwordHash>;

const COSTS = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

function derive(password: string, { salt, N, r, p }: Omit<PasswordHash, 'key'>): Promise<string> {
  const options = { N, r, p, maxmem: 256 * N * r };
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFC'), Buffer.from(salt, 'base64'), KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key.toString('base64')),
    );
  });
}

export async function hashPassword(password: string): Promise<PasswordHash> {
  const recipe = { ...COSTS, salt: randomBytes(16).toString('base64') };
  return { ...recipe, key: await derive(password, recipe) };
}

/** With no hash it takes as long, so the time does not tell which accounts exist. */
export async function fitsHash(password: string, hash: PasswordHash | undefined): Promise<boolean> {
  return isSameSecret(await derive(password, hash ?? { ...COSTS, salt: '' }), hash?.key ?? '');
}

export function isSameSecret(given: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text.normalize('NFC')).digest();
  return timingSafeEqual(digest(given), digest(secret));
}
