import type { Shelf } from '../../../client/evidence/shelves.js';
import type { Fields } from '../../../client/visit/drafts.js';
import { t } from '../../../common/i18n.js';
import type { ListedEvidence } from '../../../court/session/evidence.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { EVIDENCE_DRAFTS, EvidenceEditor } from './editor.js';

type Context = ServerParts<'visit' | 'toasts'>;

/** Reopens the editors that an earlier visit left. One for an area's record waits until the player is there. */
export class UnfinishedEvidence {
  readonly #keys: Set<string>;
  #announced = false;

  constructor(
    private readonly context: Context,
    private readonly shelfOf: (name: 'court' | 'private') => Shelf,
    private readonly show: (editor: EvidenceEditor) => void,
  ) {
    this.#keys = new Set(context.visit.drafts.left(EVIDENCE_DRAFTS).map(({ key }) => key));
  }

  /** Call in each pass. */
  offer(): void {
    const { services, visit } = this.context;
    const { areas, area, charId } = visit.court.session;
    if (this.#keys.size === 0 || charId === null) return;
    const elsewhere = ({ area: name }: Fields): boolean =>
      name !== areas[area]?.name && areas.some((other) => other.name === name);
    const left = visit.drafts.left(EVIDENCE_DRAFTS).filter(({ key }) => this.#keys.has(key));
    const here = left.find(({ fields }) => !elsewhere(fields));
    if (here) this.#reopen(here.key);
    if (here || this.#announced) return;
    this.#announced = true;
    for (const { key, fields } of left) {
      services.toasts.show(t('Your unsaved evidence is waiting in {area}.', { area: fields.area ?? '' }), {
        action: { label: t('Open it here'), run: () => this.#reopen(key) },
      });
    }
  }

  #reopen(key: string): void {
    const { drafts } = this.context.visit;
    const draft = drafts.left(EVIDENCE_DRAFTS).find((other) => other.key === key);
    this.#keys.delete(key);
    if (!draft) return;
    const { fields } = draft;
    const editor = new EvidenceEditor(this.shelfOf('area' in fields ? 'court' : 'private'), seenIn(fields));
    for (const name of ['name', 'description', 'image'] as const) editor[name].set(fields[name] ?? '');
    editor.keep(drafts, draft);
    this.show(editor);
  }
}

function seenIn({
  seenName,
  seenDescription = '',
  seenImage = '',
  seenIndex,
}: Fields): ListedEvidence | undefined {
  if (seenName === undefined) return undefined;
  return { name: seenName, description: seenDescription, image: seenImage, index: Number(seenIndex) };
}
