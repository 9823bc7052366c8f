import { t } from '../../common/i18n.js';

/** Every failure to write shares this topic, so that one bad disk makes one notice. */
export const UNSAVED = 'unsaved';

function causeText(message: string): string {
  if (/\b(?:ENOSPC|EDQUOT)\b/.test(message)) return t('the disk is full');
  // A recursive mkdir reports a read-only file system as a missing folder.
  if (/\b(?:EROFS|EACCES|EPERM)\b|\bENOENT\b.*\bmkdir\b/.test(message)) return t('it is read-only');
  return message;
}

/** `message` is the system's, which starts with its code. */
export function unsavedText(folder: string, message: string): string {
  return t(
    'Changes cannot be saved in {folder}: {cause}. You can play on, but new settings, logs and demos are lost when you quit unless that is mended first.',
    { folder, cause: causeText(message) },
  );
}
