import type { InputEvent } from './input.js';
import type { Ui } from './ui.js';
import { tooltip } from './widgets/tooltip.js';

const MAX_SETTLING_PASSES = 4;
const MAX_EVENTS_PER_FRAME = 32;

/**
 * Runs one pass for each waiting event, and more until the interface stops changing, so that a frame never
 * shows it half updated. Only the last pass is left in the painter. Events past the budget stay queued.
 */
export function runFrame(
  ui: Ui,
  queue: InputEvent[],
  now: number,
  reset: () => void,
  draw: () => void,
): void {
  const pass = (event?: InputEvent): void => {
    reset();
    ui.listener?.beginPass();
    ui.pass(event, now, () => {
      draw();
      tooltip(ui);
    });
  };
  const events = queue.splice(0, MAX_EVENTS_PER_FRAME);
  do {
    const event = events.shift();
    pass(event);
    for (let extra = 0; ui.unsettled && extra < MAX_SETTLING_PASSES; extra++) pass();
    ui.listener?.settled(event);
  } while (events.length > 0);
  if (queue.length > 0) ui.requestFrame();
}
