import { randomBytes } from 'node:crypto';
import { request } from 'node:http';

const OPCODE = { text: 1, close: 8, ping: 9, pong: 10 };
const FINAL = 0x80;
const MASKED = 0x80;
const NOTHING = Buffer.alloc(0);

/**
 * Just enough of a WebSocket client. When 5,000 players join, each is told of all the others, which is some 70
 * million frames. `ws` makes objects for each; this hands over a range of bytes, which may simply be ignored.
 */
export class Wire {
  #socket;
  #unread = NOTHING;

  /** `onText(bytes, start, end)` gets each message, and `onEnd(cause)` the end of the connection. */
  constructor(address, onText, onEnd) {
    const headers = {
      Connection: 'Upgrade',
      Upgrade: 'websocket',
      'Sec-WebSocket-Version': 13,
      'Sec-WebSocket-Key': randomBytes(16).toString('base64'),
    };
    const fail = (error) => onEnd(error.message);
    request(address.replace(/^ws/, 'http'), { headers, agent: false })
      .on('error', fail)
      .on('response', ({ statusCode }) => onEnd(`it answered ${statusCode}`))
      .on('upgrade', (_, socket, head) => {
        this.#socket = socket.setNoDelay().on('error', fail);
        socket.on('close', () => onEnd('it closed the connection'));
        socket.on('data', (data) => this.#read(data, onText));
        this.#read(head, onText);
      })
      .end();
  }

  /** The mask is all zeros, and so changes nothing. */
  send(text, opcode = OPCODE.text) {
    const payload = Buffer.from(text);
    const { length } = payload;
    const size = length < 126 ? [MASKED | length] : [MASKED | 126, length >> 8, length & 255];
    this.#socket.write(Buffer.concat([Buffer.of(FINAL | opcode, ...size, 0, 0, 0, 0), payload]));
  }

  close() {
    this.#socket?.destroy();
  }

  #read(data, onText) {
    const bytes = this.#unread.length > 0 ? Buffer.concat([this.#unread, data]) : data;
    let at = 0;
    while (at + 2 <= bytes.length) {
      const short = bytes[at + 1];
      const start = at + (short < 126 ? 2 : short === 126 ? 4 : 10);
      if (start > bytes.length) break;
      const end =
        start +
        (short < 126 ? short : short === 126 ? bytes.readUInt16BE(at + 2) : bytes.readUInt32BE(at + 6));
      if (end > bytes.length) break;
      const opcode = bytes[at] & 15;
      if (opcode === OPCODE.text) onText(bytes, start, end);
      else if (opcode === OPCODE.ping) this.send(bytes.subarray(start, end), OPCODE.pong);
      else if (opcode === OPCODE.close) this.close();
      at = end;
    }
    this.#unread = at < bytes.length ? bytes.subarray(at) : NOTHING;
  }
}
