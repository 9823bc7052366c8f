const MOST_ENTRIES = 150_000;
const MOST_CHARACTERS = 16 * 1024 * 1024;

/** The newest entries of a log. Past either limit the oldest third goes, and is then only in the log file. */
export class RecentEntries<Entry extends { readonly text: string }> {
  #all: Entry[] = [];
  #characters = 0;

  get all(): readonly Entry[] {
    return this.#all;
  }

  add(entry: Entry): void {
    this.#all.push(entry);
    this.#characters += entry.text.length;
    if (this.#all.length <= MOST_ENTRIES && this.#characters <= MOST_CHARACTERS) return;
    this.#all = this.#all.slice(Math.floor(this.#all.length / 3));
    this.#characters = this.#all.reduce((sum, { text }) => sum + text.length, 0);
  }
}
