import type { Rect } from '../../../common/rect.js';
import type { Icon } from '../../../ui/icons.js';
import type { Ui } from '../../../ui/ui.js';

/** The words of the question that is asked before a tab is closed at a loss. */
export interface Leaving {
  readonly title: string;
  readonly label: string;
}

/** A page of the window: the lobby, a server or a replay. Only the active one is drawn. */
export interface Tab {
  readonly title: string;
  readonly icon: Icon;
  /** Messages that came while it was in the background. */
  readonly unread?: number;
  /** One of them called the player. */
  readonly called?: boolean;
  /** Wants the whole window, without the bar. */
  readonly immersive?: boolean;
  draw(ui: Ui, area: Rect): void;
  setActive?(active: boolean): void;
  /** What closing it now would lose, a sentence for each. The player is asked first if there is any. */
  losses?(): readonly string[];
  /** By default, those for leaving a server. */
  readonly leaving?: Leaving;
  /** A tab without this cannot be closed. */
  close?(): Promise<void> | void;
}

export class Tabs {
  readonly #open: Tab[] = [];
  readonly #ids = new WeakMap<Tab, number>();
  readonly #closing = new Set<Promise<unknown>>();
  #lastId = 0;
  #active: Tab | undefined;

  constructor(private readonly redraw: () => void) {}

  get all(): readonly Tab[] {
    return this.#open;
  }

  get active(): Tab | undefined {
    return this.#active;
  }

  /** Tells tabs of one title apart. */
  idOf(tab: Tab): number {
    return this.#ids.get(tab) ?? 0;
  }

  open(tab: Tab): void {
    this.#ids.set(tab, ++this.#lastId);
    this.#open.push(tab);
    this.activate(tab);
  }

  activate(tab: Tab | undefined): void {
    if (tab === this.#active) return;
    this.#active?.setActive?.(false);
    this.#active = tab;
    tab?.setActive?.(true);
    this.redraw();
  }

  step(direction: 1 | -1): void {
    const index = this.#open.findIndex((tab) => tab === this.#active);
    this.activate(this.#open.at((index + direction) % this.#open.length));
  }

  close(tab: Tab): void {
    const index = this.#open.indexOf(tab);
    if (index < 0 || !tab.close) return;
    this.#open.splice(index, 1);
    if (tab === this.#active) this.activate(this.#open[index] ?? this.#open[index - 1]);
    const closing = Promise.resolve(tab.close()).finally(() => this.#closing.delete(closing));
    this.#closing.add(closing);
    this.redraw();
  }

  /** Resolves once every tab has finished writing its files. */
  async closeAll(): Promise<void> {
    this.activate(undefined);
    for (const tab of [...this.#open]) this.close(tab);
    await Promise.allSettled(this.#closing);
  }
}
