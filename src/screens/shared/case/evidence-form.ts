import { t } from '../../../common/i18n.js';
import type { ListedEvidence } from '../../../court/session/evidence.js';
import type { Form } from '../../../ui/widgets/form.js';
import type { ServerParts } from '../courtroom/parts.js';
import { ExhibitList, EXHIBITS_SIZE } from './exhibit-list.js';

/** Asks for one item of the court record, as it stands when the player answers. */
export function evidenceForm(
  { visit, art }: ServerParts<'visit' | 'art'>,
  title: string,
  button: string,
  use: (item: ListedEvidence) => void,
): Form {
  const list = new ExhibitList(art, t('The court record is empty'));
  const chosen = (): ListedEvidence | undefined => visit.court.session.evidence[list.selected];
  return {
    ...EXHIBITS_SIZE,
    title,
    button,
    draw: (ui, rows) => list.draw(ui, rows.rest, title, visit.court.session.evidence),
    ready: () => chosen() !== undefined,
    submit() {
      const item = chosen();
      if (item) use(item);
      return true;
    },
  };
}
