import { inCourt } from './courtroom.js';
import { TestClient } from './host.js';

/** Vesper at the speaking controls, and Clover on a bare client. `say` types a line and gives what Clover got. */
export async function speaking(t, options) {
  const court = await inCourt(t, options);
  const { app, host, context } = court;
  const { speech } = context.visit;
  const other = await TestClient.join(host.address, 'Clover');
  await app.until(() => speech.ini);
  const heard = async () => {
    const { message } = await other.next('MS', (packet) => packet.message.charId !== other.charId);
    await app.until(() => !speech.sending);
    return message;
  };
  const say = (text) => {
    app.type(text);
    app.key('enter');
    return heard();
  };
  return { ...court, speech, other, heard, say };
}
