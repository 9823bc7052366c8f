import { t } from '../../../common/i18n.js';
import { untagged } from '../../../content/demo-evidence.js';
import type { EvidenceChange } from '../../../court/session/evidence.js';
import type { SessionState } from '../../../court/session/state.js';

const MOST_NAMED = 4;

/** An item that was changed or removed. */
function describe(change: EvidenceChange): string {
  const { name, description, image } = change.item;
  if (change.kind !== 'changed') return t('Evidence removed: {name}', { name });
  const { before } = change;
  if (before.name !== name)
    return t('Evidence renamed: {before} is now {name}', { before: before.name, name });
  if (before.image === image) {
    const onlyTags = untagged(before).description === untagged(change.item).description;
    return onlyTags
      ? t('Who can see {name} has changed', { name })
      : t('New description for {name}', { name });
  }
  return before.description === description
    ? t('New picture for {name}', { name })
    : t('Evidence changed: {name}', { name });
}

/** Names a few of the changes. New items share a line, since a case adds many at once and each line shrinks the stage. */
export function changeNotice(changes: readonly EvidenceChange[]): string {
  const count = changes.length - MOST_NAMED;
  const more = count > 0 ? [t('Other changes: {count}', { count })] : [];
  const named = changes.slice(0, MOST_NAMED);
  const added = named.filter(({ kind }) => kind === 'added').map(({ item }) => item.name);
  const news = added.length > 0 ? [t('Evidence added: {name}', { name: added.join(', ') })] : [];
  return [...news, ...named.filter(({ kind }) => kind !== 'added').map(describe), ...more].join('\n');
}

/** tsuserver3 shows nobody else what a CM or a moderator adds, and does not say so. */
export function addsHidden({ dialect, auth, areas, area, playerId }: SessionState): boolean {
  const manages = areas[area]?.manager.includes(`[${playerId}]`) === true;
  return dialect.hidesWhatManagersAdd && (manages || auth === 'logged-in');
}
