const MOST_DICE = 20;
const TERM = /([+-]?)(?:([1-9]\d?)?d([1-9]\d{0,5})|(\d{1,6}))/gy;

/**
 * Rolls dice such as `2d6+3`, `d20-1d4` or `3d6*2`, and shows the working. A number that comes first is one die with
 * that many sides. Undefined if the text is not that, or asks for more than 20 dice.
 */
export function rollDice(typed: string, rollDie: (sides: number) => number): string | undefined {
  const text = (typed || '6')
    .toLowerCase()
    .replace(/\s*([-+*/])\s*/g, '$1')
    .replace(/^\d+(?![\dd])/, 'd$&');
  const [, sum = '', operator, factor = '1'] = /^(.*?)(?:([*/])([1-9]\d{0,5}))?$/s.exec(text) ?? [];
  const terms = [...sum.matchAll(TERM)].map(([whole, sign = '', count = '1', sides, constant]) => ({
    whole,
    sign,
    count: sides ? Number(count) : 0,
    sides: Number(sides),
    constant: Number(constant),
  }));
  const dice = terms.reduce((all, { count }) => all + count, 0);
  const wellFormed = terms.every(({ sign }, index) => (sign === '') === (index === 0));
  if (terms.map(({ whole }) => whole).join('') !== sum || !wellFormed) return undefined;
  if (dice === 0 || dice > MOST_DICE || terms.length > MOST_DICE) return undefined;

  let [total, asked, working] = [0, '', ''];
  for (const { sign, count, sides, constant } of terms) {
    const values = count > 0 ? Array.from({ length: count }, () => rollDie(sides)) : [constant];
    total += (sign === '-' ? -1 : 1) * values.reduce((all, value) => all + value);
    asked += sign + (count > 0 ? `${count}d${sides}` : String(constant));
    working +=
      (sign && ` ${sign} `) +
      (count > 1 && terms.length > 1 ? `(${values.join(' + ')})` : values.join(' + '));
  }
  if (!operator) return `${asked}: ${working}${working === String(total) ? '' : ` = ${total}`}`;
  const result = operator === '*' ? total * Number(factor) : Math.floor(total / Number(factor));
  return `${asked}${operator}${factor}: (${working}) ${operator} ${factor} = ${result}`;
}
