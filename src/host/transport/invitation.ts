import { createHash, timingSafeEqual } from 'node:crypto';
import type { Settings } from '../config/settings.js';

/** People retype an invitation, so letter case, spaces and hyphens do not count. */
const digest = (text: string): Buffer =>
  createHash('sha256')
    .update(`invitation ${text.toLowerCase().replace(/[\s-]/g, '')}`)
    .digest();

/** `given` may be the invitation alone, or end an address or a command. */
export function isInvitation({ invitation }: Settings, given: string): boolean {
  if (invitation === undefined) return true;
  return timingSafeEqual(digest(given.replace(/^\s*\/\w+\s|^.*#/s, '')), digest(invitation));
}

/** So that a guest who pastes it into the chat does not put it into everyone's logs and demos. */
export function withoutInvitation({ invitation }: Settings, text: string): string {
  if (invitation === undefined) return text;
  return text.replace(new RegExp(invitation.replace(/[ -]+/g, '[ -]*'), 'gi'), '***');
}

/** Where assets are served. With an invitation only guests learn the path, and it does not give the invitation away. */
export function assetPathOf({ invitation }: Settings): string {
  return invitation === undefined ? '/base/' : `/${digest(invitation).toString('hex', 0, 12)}/base/`;
}
