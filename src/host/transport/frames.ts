import { encodeServerPacket } from '../../protocol/server-encode.js';
import type { ServerPacket } from '../../protocol/server-packets.js';

const FINAL_TEXT_FRAME = 0x81;

/** Packets as finished WebSocket frames, one each. A server's frames are unmasked, so one copy serves every reader. */
export function framesOf(packets: readonly ServerPacket[]): Buffer {
  const payloads = packets.map(encodeServerPacket);
  const lengths = payloads.map((payload) => Buffer.byteLength(payload));
  const frames = Buffer.allocUnsafe(lengths.reduce((sum, length) => sum + headerBytes(length) + length, 0));
  let at = 0;
  payloads.forEach((payload, index) => {
    at = writeHeader(frames, at, lengths[index] ?? 0);
    at += frames.write(payload, at);
  });
  return frames;
}

const headerBytes = (length: number): number => (length < 126 ? 2 : length < 65536 ? 4 : 10);

/** RFC 6455, section 5.2. Gives the place after it. */
function writeHeader(frames: Buffer, at: number, length: number): number {
  const size = headerBytes(length);
  frames[at] = FINAL_TEXT_FRAME;
  frames[at + 1] = size === 2 ? length : size === 4 ? 126 : 127;
  if (size === 4) frames.writeUInt16BE(length, at + 2);
  if (size === 10) frames.writeBigUInt64BE(BigInt(length), at + 2);
  return at + size;
}
