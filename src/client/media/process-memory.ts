/** In bytes: all that the process holds, and the script's part of it. */
export function processMemory(): { rss: number; heapUsed: number } {
  return process.memoryUsage();
}
