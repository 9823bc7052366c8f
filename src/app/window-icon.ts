import { fileURLToPath } from 'node:url';
import { loadImage } from '@napi-rs/canvas';
import { rasterize } from '../gfx/raster.js';
import type { SdlWindow } from '../platform/native/sdl-types.js';

const SIDE = 128;

export async function showIcon(window: SdlWindow): Promise<void> {
  const icon = await loadImage(fileURLToPath(new URL('../../native-assets/icon.png', import.meta.url)));
  const { data } = rasterize(SIDE, SIDE, (canvas) => canvas.drawImage(icon, 0, 0, SIDE, SIDE));
  window.setIcon(SIDE, SIDE, SIDE * 4, 'rgba32', Buffer.from(data));
}
