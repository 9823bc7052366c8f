import { folded } from '../../case/names.js';
import { refuse } from '../problems.js';

const plain = (name: string): string =>
  folded(name)
    .replace(/^the\s+/, '')
    .replace(/\s+/g, ' ');

/** Those with the name that was typed or, failing that, with words that begin so. */
export function matching<T>(all: readonly T[], nameOf: (one: T) => string, typed: string): T[] {
  const wanted = plain(typed);
  const exact = all.filter((one) => plain(nameOf(one)) === wanted);
  return exact.length > 0 || wanted === ''
    ? exact
    : all.filter((one) => ` ${plain(nameOf(one))}`.includes(` ${wanted}`));
}

/** All that go by one name. It refuses with `none`, or by asking which was meant. */
export function meant<T>(
  all: readonly T[],
  nameOf: (one: T) => string,
  typed: string,
  none: string,
): [T, ...T[]] {
  const [first, ...rest] = matching(all, nameOf, typed);
  if (first === undefined) refuse(none);
  const names = [...new Set([first, ...rest].map(nameOf))];
  if (new Set(names.map(plain)).size > 1) refuse(`Which do you mean: ${names.join(', ')}?`);
  return [first, ...rest];
}
