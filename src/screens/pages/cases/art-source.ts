import { openDemoFile } from '../../../client/replay/demo-file.js';
import { findReplays, type SavedReplay } from '../../../client/replay/saved-replays.js';
import { t } from '../../../common/i18n.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size } from '../../../ui/theme.js';
import { dropdown, type Option } from '../../../ui/widgets/dropdown.js';
import { type Form, formNote } from '../../../ui/widgets/form.js';
import { textField } from '../../../ui/widgets/text-field.js';
import { keptForm } from '../../shared/window/kept-form.js';
import type { Desk } from './desk.js';

const isAddress = (text: string): boolean => /^https?:$/.test(URL.parse(text)?.protocol ?? '');

/** Asks which server's art to write with. The recording of a visit says where that server keeps it. */
export function askArtSource(desk: Desk): void {
  const { dialogs, drafts, profile } = desk.services;
  const { logs } = profile.folders;
  const address = new TextEdit(desk.choices.assets);
  let named = desk.sources.origin;
  let visited: Option<SavedReplay | undefined>[] = [];
  let chosen: SavedReplay | undefined;

  const list = async (): Promise<void> => {
    const newest = new Map((await findReplays(logs)).toReversed().map((replay) => [replay.server, replay]));
    visited = [...newest].map(([label, value]) => ({ label, value }));
  };
  const take = async ({ path, server }: SavedReplay): Promise<void> => {
    named = (await openDemoFile(path, logs)).origin;
    if (!named) throw new Error(t('{name} gave no address for its art.', { name: server }));
    address.set(named.url);
  };
  desk.attempt(list());
  const form: Form = {
    title: t('Write with a server’s art'),
    button: t('Use this art'),
    draw(ui, rows) {
      const options = { disabled: visited.length === 0 };
      const next = dropdown(
        ui,
        rows.top(size.control),
        t('A server that you have visited'),
        visited,
        chosen,
        options,
      );
      if (next && next !== chosen) desk.attempt(take(next));
      chosen = next;
      const { submitted } = textField(ui, rows.top(size.control), t('Asset URL'), address, {
        autoFocus: true,
      });
      formNote(
        ui,
        rows,
        t('With no address, art comes from the case, your own folders and the practice pack.'),
      );
      return submitted;
    },
    ready: () => address.text.trim() === '' || isAddress(address.text),
    submit() {
      const assets = address.text.trim();
      desk.choose({ assets, reach: assets === named?.url ? named.reach : 'any' });
      return true;
    },
  };
  dialogs.form(keptForm(drafts, `art ${desk.file.path}`, { address }, form));
}
