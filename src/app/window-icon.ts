import { fileURLToPath } from 'node:url';
import { Image } from '@napi-rs/canvas';
import { rasterize } from '../gfx/raster.js';
import type { SdlWindow } from '../platform/native/sdl-types.js';

const SIDE = 128;

/**
 * Call it before the window opens. The canvas package reads the system's font folder before its first text or SVG,
 * whatever it is told, and an SVG file is the one thing that makes it do so on another thread.
 */
export async function loadIcon(): Promise<Image> {
  const icon = new Image();
  icon.src = fileURLToPath(new URL('../../native-assets/icon.svg', import.meta.url));
  await icon.decode();
  return icon;
}

export function showIcon(window: SdlWindow, icon: Image): void {
  const { data } = rasterize(SIDE, SIDE, (canvas) => canvas.drawImage(icon, 0, 0, SIDE, SIDE));
  window.setIcon(SIDE, SIDE, SIDE * 4, 'rgba32', Buffer.from(data));
}
