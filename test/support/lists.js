import { inCourt } from './courtroom.js';
import { TestClient } from './host.js';

/** The player as Vesper with one panel in front, and `other` in the same area as Marlow. */
export async function withCompany(t, panel, options) {
  const court = await inCourt(t, options);
  const other = await TestClient.join(court.host.address, 'Marlow');
  const { visit } = court.context;
  const session = () => visit.court.session;
  await court.app.until(() => session().players.get(other.id)?.character === 'Marlow');
  court.context.reveal(panel);
  /** Runs an action as its menu item would. */
  const choose = (action) => {
    court.app.services.commands.choose(court.app.ui, action);
    court.app.frame();
  };
  return { ...court, other, visit, session, choose };
}
