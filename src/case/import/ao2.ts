import { parseCaseIni } from '../../content/case-ini.js';
import { type Case, newCase, newItem } from '../case.js';

/**
 * AO2-Client's saved case, or its inventory, which is the same without the settings. `<owner=…>` tags stay in
 * the descriptions, and go on making their items secret.
 */
export function importAo2(text: string, title = ''): Case {
  const { author, doc, cmdoc, evidence } = parseCaseIni(text);
  const items = evidence.map((item) =>
    newItem({ ...item, name: item.name.trim(), description: item.description.trim() }),
  );
  return newCase({ title, author, summary: doc, notes: cmdoc, evidence: items });
}
