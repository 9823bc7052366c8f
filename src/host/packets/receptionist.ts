import { connectionsAllowed } from '../transport/addresses.js';
import type { Connection } from '../transport/connection.js';
import type { Services } from './dispatch.js';
import { Session } from './session.js';

/** Gives the function that takes each new connection, within the limit for its address. */
export function receptionist(services: Services): (connection: Connection) => void {
  /** By address. */
  const open = new Map<string, Set<Connection>>();
  let lastId = 0;
  return (connection) => {
    const most = connectionsAllowed(connection.address, services.court.settings);
    const fellows = open.get(connection.address) ?? new Set();
    if (fellows.size >= most) {
      connection.close({ type: 'BD', reason: `This server takes ${most} connections from one address.` });
      return;
    }
    open.set(connection.address, fellows.add(connection));
    new Session(services, ++lastId, connection, () => {
      fellows.delete(connection);
      if (fellows.size === 0) open.delete(connection.address);
    });
  };
}
