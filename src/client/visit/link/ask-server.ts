import type { Visit } from '../visit.js';

const PATIENCE_MS = 10_000;

/** Sends a command, and resolves to the server's first line that `isAnswer`, or to undefined if none comes. */
export function askServer(
  visit: Visit,
  command: string,
  isAnswer: (text: string) => boolean,
): Promise<string | undefined> {
  return new Promise((resolve) => {
    const finish = (answer?: string): void => {
      stopListening();
      clearTimeout(timer);
      resolve(answer);
    };
    const timer = setTimeout(finish, PATIENCE_MS).unref();
    const stopListening = visit.court.events.on('packet', (packet) => {
      if (packet.type === 'CT' && packet.fromServer && isAnswer(packet.text)) finish(packet.text);
    });
    if (!visit.ooc.command([command])) finish();
  });
}
