/** An event as the addon packs it. One that it does not know arrives empty. */
interface PackedEvent {
  readonly family?: string;
}

export interface EventBindings {
  events_poll: (handle: (event: PackedEvent) => void) => void;
}

export interface EventWatcher {
  beforePoll?(): void;
  /** Hears of every event, whether or not the package was given it. */
  afterEvent?(family: string | undefined): void;
}

/** The package throws on touch and display events, and Assize has no use for the other families. */
const DELIVERED = new Set(['app', 'window', 'keyboard', 'text', 'mouse', 'drop', 'audioDevice']);

export const eventWatchers = new Set<EventWatcher>();

function guarded(action: () => void): void {
  try {
    action();
  } catch (error) {
    setImmediate(() => {
      throw error;
    });
  }
}

/**
 * The package never polls again after one error has passed through it. So a listener's error is thrown
 * later, by itself, and an event that the addon cannot pack is skipped.
 */
export function guardEvents(bindings: EventBindings): void {
  const poll = bindings.events_poll;
  bindings.events_poll = (handle) => {
    const deliver = (event: PackedEvent): void => {
      const { family } = event;
      if (family !== undefined && DELIVERED.has(family)) guarded(() => handle(event));
      for (const watcher of eventWatchers) guarded(() => watcher.afterEvent?.(family));
    };
    for (;;) {
      for (const watcher of eventWatchers) guarded(() => watcher.beforePoll?.());
      try {
        poll(deliver);
        return;
      } catch {
        // That event has left the queue. Until a poll returns, the addon holds a pointer to this one's stack.
      }
    }
  };
}
