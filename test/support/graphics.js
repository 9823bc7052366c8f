import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts an X server that ends with the test, and gives its display name. */
export async function startDisplay(t, size = '1600x1000') {
  const options = ['-displayfd', '3', '-screen', '0', `${size}x24`, '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  const [number] = await once(server.stdio[3], 'data');
  server.stdio[3].destroy();
  t.teardown(() => server.kill());
  return `:${String(number).trim()}`;
}

export function pixelAt({ width, data }, x, y) {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  return [...data.subarray(at, at + 4)];
}
