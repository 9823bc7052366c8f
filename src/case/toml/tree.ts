/** A TOML file as its author laid it out: every key, in order, with its comments. Nodes are never changed. */

export interface Remarks {
  /** The comment lines and blank lines above. */
  readonly before: readonly string[];
  /** The comment that ends the same line, or ''. */
  readonly after: string;
}

export const NO_REMARKS: Remarks = { before: [], after: '' };

interface Placed extends Remarks {
  /** Counted from 1, as the file was read. 0 for what has been added since. */
  readonly line: number;
}

export interface Scalar extends Placed {
  readonly kind: 'scalar';
  readonly value: unknown;
  readonly written: string;
}

export interface Entry {
  readonly key: string;
  /** With its quotes, and the rest of a dotted key. */
  readonly written: string;
  readonly node: Node;
}

export interface Table extends Placed {
  readonly kind: 'table';
  /** `implied` is a table that only the header of one inside it names. */
  readonly style: 'inline' | 'header' | 'implied';
  readonly entries: readonly Entry[];
  /** Comments below the last entry. */
  readonly closing: readonly string[];
}

export interface List extends Placed {
  readonly kind: 'list';
  /** `headers` is a `[[header]]` for each item. */
  readonly style: 'row' | 'column' | 'headers';
  readonly items: readonly Node[];
  readonly closing: readonly string[];
}

export type Node = Scalar | Table | List;

/** A fault in a file, and where it is. */
export class FileFault extends Error {
  constructor(
    readonly line: number,
    readonly reason: string,
  ) {
    super(`line ${line}: ${reason}`);
  }
}

export function hasComments({ before, after }: Remarks): boolean {
  return after !== '' || before.some((line) => line !== '');
}
