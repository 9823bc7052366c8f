import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { profileFolders } from '../client/profile/profile.js';
import { exportDemo } from '../tools/export/export.js';

const DEMO = fileURLToPath(new URL('../../native-assets/practice/trial.demo', import.meta.url));
/** The first speaker has had their say. */
const AT_MS = 5000;

/** Plays the practice trial off-screen, saves a picture of it, and returns its path. */
export async function savePracticePicture(profile: string | undefined): Promise<string> {
  const { data } = profileFolders(profile);
  const output = join(data, 'practice-court.png');
  await mkdir(data, { recursive: true });
  await exportDemo({ demo: DEMO, output, at: AT_MS, profile });
  return output;
}
