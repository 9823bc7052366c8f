import { parseFloorMessage } from '#assize/room/messages';
import { Mirror } from '#assize/room/mirror';

/** A client's view of its floor. */
export class FloorView {
  speech = [];

  constructor(client) {
    this.client = client;
  }

  static async of(client) {
    const view = new FloorView(client);
    view.send({ type: 'watch' });
    await view.until(() => view.me);
    return view;
  }

  get me() {
    return this.room?.units.get(this.you);
  }

  send(command) {
    this.client.send({ type: 'FLOOR', payload: JSON.stringify(command) });
  }

  async until(holds) {
    while (!holds()) {
      const message = parseFloorMessage((await this.client.next('FLOOR')).payload);
      if (message.type === 'snapshot')
        Object.assign(this, { room: new Mirror(message.room), you: message.you });
      if (message.type === 'delta') this.room.apply(message);
      if (message.type === 'refused') this.refusal = message.reason;
      this.speech.push(...(message.speech ?? []));
    }
  }
}
