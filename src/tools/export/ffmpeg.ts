import { isOnPath } from '../../platform/programs.js';

const INSTALL_COMMANDS: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'winget install ffmpeg',
  darwin: 'brew install ffmpeg',
};

export function requireFfmpeg(): void {
  if (isOnPath('ffmpeg')) return;
  const command = INSTALL_COMMANDS[process.platform] ?? 'sudo apt install ffmpeg';
  throw new Error(
    `MP4 and WebM need ffmpeg, which is not installed. To get it: ${command}\nGIF and WebP work without it.`,
  );
}
