/** `names` are separated by spaces, and share the rest. */
export type CommandRow = readonly [names: string, usage: string, help: string];
