/** Reads what testimony recorders say in OOC. The families word these much alike. */

/** KFO-Server can start recording without a banner. The first group is the title. */
export const RECORDING_STARTED = /^-- (.*) --\nTestimony recording started!/;

export const STATEMENTS_CHANGED =
  /(?:amended|added|removed|struck|swapped|inserted) statements? \d+.{0,12}\.$|^statement \d+ added\.$|has been deleted from the testimony\.$/i;

/** `[1]words`, `1: words`, or `1) Name: words` and `1. Name: words` with perhaps a mark before the one on show. */
const ROW = /^[\s>]*(?:\[(\d+)\]|(\d+): |(\d+)[.)] .*?: )(.*)$/;

/** The statements in a recorder's list, which are numbered from 1. Empty for any other text. */
export function readStatements(text: string): string[] {
  const rows = text.split(/\r?\n/).flatMap((line) => {
    const [, bracketed, plain, named, words] = ROW.exec(line) ?? [];
    return words === undefined ? [] : [{ number: Number(bracketed ?? plain ?? named), words }];
  });
  return rows.every(({ number }, at) => number === at + 1) ? rows.map(({ words }) => words) : [];
}
