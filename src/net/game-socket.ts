import type { WebSocket } from 'ws';
import type { Reach } from './address-rule.js';
import type { Network } from './network.js';

const FRAME_LIMIT = 8 * 1024 * 1024;
const OPEN_TIMEOUT_MS = 15_000;
const CLOSE_GRACE_MS = 500;
const NORMAL_CLOSURE = 1000;
const GOING_AWAY = 1001;

export interface SocketListener {
  opened(): void;
  frame(text: string): void;
  /** `error` is what went wrong on our side, or '' for a bare close, whose cause cannot be known. */
  closed(error: string): void;
}

export interface GameSocket {
  send(frame: string): void;
  /** The listener hears nothing more. `returning` tells the server that this is no goodbye, so it may hold a seat. */
  close(returning?: boolean): void;
}

export type Dial = (listener: SocketListener) => GameSocket;

function describe(error: Error & { code?: string }): string {
  if (error.code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH')
    return 'The server sent a frame of more than 8 MiB.';
  return error.message || (error.code ?? error.name);
}

/** Dials `url` through the network's proxy and address rules. */
export function webSocketDial(network: Network, url: string, reach: Reach): Dial {
  return (first) => {
    let listener: SocketListener | undefined = first;
    let socket: WebSocket | undefined;
    const fail = (error: string): void => {
      const told = listener;
      listener = undefined;
      told?.closed(error);
    };
    const open = async (): Promise<void> => {
      const ws = await import('ws');
      if (!listener) return;
      socket = new ws.WebSocket(url, {
        agent: network.socketAgent(url, reach),
        maxPayload: FRAME_LIMIT,
        handshakeTimeout: OPEN_TIMEOUT_MS,
        perMessageDeflate: false,
        headers: { 'User-Agent': 'AttorneyOnline/2.11.0 (Assize)' },
      });
      socket.on('open', () => listener?.opened());
      socket.on('message', (data: Buffer) => listener?.frame(data.toString()));
      socket.on('error', (error) => {
        socket?.terminate();
        fail(describe(error));
      });
      socket.on('close', () => fail(''));
    };
    open().catch((error: unknown) => fail(describe(error as Error)));
    return {
      send: (frame) => socket?.send(frame),
      close(returning) {
        listener = undefined;
        socket?.close(returning ? GOING_AWAY : NORMAL_CLOSURE);
        // A dead peer never answers the close, and must not keep the process alive.
        setTimeout(() => socket?.terminate(), CLOSE_GRACE_MS).unref();
      },
    };
  };
}
