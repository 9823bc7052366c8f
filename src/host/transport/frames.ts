import { encodeServerPacket } from '../../protocol/server-encode.js';
import type { ServerPacket } from '../../protocol/server-packets.js';

const FINAL_TEXT_FRAME = 0x81;

/** Packets as finished WebSocket frames, one each. A server's frames are unmasked, so one copy serves every reader. */
export function framesOf(packets: readonly ServerPacket[]): Buffer {
  return Buffer.concat(
    packets.flatMap((packet) => {
      const payload = Buffer.from(encodeServerPacket(packet));
      return [headerFor(payload.length), payload];
    }),
  );
}

/** RFC 6455, section 5.2. */
function headerFor(length: number): Buffer {
  if (length < 126) return Buffer.from([FINAL_TEXT_FRAME, length]);
  if (length < 65536) return Buffer.from([FINAL_TEXT_FRAME, 126, length >> 8, length & 255]);
  const header = Buffer.alloc(10, Buffer.from([FINAL_TEXT_FRAME, 127]));
  header.writeBigUInt64BE(BigInt(length), 2);
  return header;
}
