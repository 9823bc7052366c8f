import { basename, extname } from 'node:path';
import type { Library } from '../../../assets/library.js';
import { importDemo } from '../../../case/import/demo.js';
import type { ImportedScript } from '../../../case/import/script.js';
import { appendCase } from '../../../client/cases/editing/merge.js';
import { importFile } from '../../../client/cases/import-file.js';
import { openDemoFile } from '../../../client/replay/demo-file.js';
import { t } from '../../../common/i18n.js';
import { column } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import { formatTime, parseTime } from '../../../ui/units.js';
import { type Form, formNote } from '../../../ui/widgets/form.js';
import { textField } from '../../../ui/widgets/text-field.js';
import { pickFile } from '../../shared/files/pick.js';
import { keptForm } from '../../shared/window/kept-form.js';
import type { Services } from '../../shared/window/services.js';
import { askCasting } from './casting.js';
import type { Desk } from './desk.js';

export const IMPORTED = ['.txt', '.md', '.ini', '.demo'];

type Stretch = Record<'from' | 'to', number>;

function askStretch(
  { dialogs, drafts }: Services,
  path: string,
  length: number,
): Promise<Stretch | undefined> {
  const [from, to] = [new TextEdit(), new TextEdit()];
  const read = (): Stretch | undefined => {
    const start = from.text.trim() === '' ? 0 : parseTime(from.text);
    const end = to.text.trim() === '' ? Infinity : parseTime(to.text);
    return start !== undefined && end !== undefined && start < end ? { from: start, to: end } : undefined;
  };
  return new Promise((resolve) => {
    const form: Form = {
      title: t('Import a demo'),
      button: t('Import'),
      draw(ui, rows) {
        formNote(
          ui,
          rows,
          t('It is {time} long. Leave both times empty to take all of it.', { time: formatTime(length) }),
        );
        const row = rows.top(size.control);
        const first = textField(ui, column(row, 0, 2, space.s), t('From'), from, { autoFocus: true });
        return textField(ui, column(row, 1, 2, space.s), t('To'), to).submitted || first.submitted;
      },
      ready: () => read() !== undefined,
      submit() {
        resolve(read());
        return true;
      },
      closed: () => resolve(undefined),
    };
    dialogs.form(keptForm(drafts, `import ${path}`, { from, to }, form));
  });
}

/** A script, AO2's inventory or saved case, or a stretch of a demo. Nothing, if the player cancels. */
export async function readImport(
  services: Services,
  library: Library,
  path: string,
): Promise<ImportedScript | undefined> {
  if (extname(path).toLowerCase() !== '.demo') return importFile(path, library);
  const { demo } = await openDemoFile(path, services.profile.folders.logs);
  const stretch = await askStretch(services, path, demo.times.at(-1) ?? 0);
  const title = basename(path, extname(path));
  return stretch && { value: importDemo(demo, { ...stretch, title }), unmatched: [] };
}

export async function importInto(desk: Desk): Promise<void> {
  const { editor, library, services } = desk;
  const path = await pickFile(services, { title: t('Import into the case'), extensions: IMPORTED });
  const imported = path === undefined ? undefined : await readImport(services, library, path);
  if (!imported) return;
  const { value, at } = appendCase(editor.value, imported.value);
  editor.apply({ value, at: at ?? value.evidence.at(-1)?.id });
  askCasting(
    desk,
    imported.unmatched.filter(({ role }) => value.cast.some((it) => it.name === role.name && !it.character)),
  );
}
