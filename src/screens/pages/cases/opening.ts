// The ways into the editor. Each rejects with a message fit to show.
import { extname, join } from 'node:path';
import { newCase, newLine, newScene } from '../../../case/case.js';
import { caseLibrary } from '../../../client/cases/case-art.js';
import { CaseFile } from '../../../client/cases/case-file.js';
import { RecentCases } from '../../../client/cases/recent-cases.js';
import { EXAMPLE_CASE, isExampleCase } from '../../../client/files/shipped.js';
import { t } from '../../../common/i18n.js';
import { pickFile } from '../../shared/files/pick.js';
import { type Prompt, promptForm } from '../../shared/window/prompt.js';
import type { Services } from '../../shared/window/services.js';
import { CaseTab } from './case-tab.js';
import { askCasting } from './casting.js';
import { IMPORTED, readImport } from './importing.js';

const homeOf = ({ profile }: Services): string => join(profile.folders.data, 'casebook');

const tabOf = ({ tabs }: Services, path: string): CaseTab | undefined =>
  tabs.all.find((tab): tab is CaseTab => tab instanceof CaseTab && tab.desk.file.path === path);

/** A file has one tab, since two would each take the other's saves for outside edits. */
async function edit(services: Services, file: CaseFile): Promise<CaseTab> {
  const recent = new RecentCases(services.profile);
  await recent.ready;
  recent.opened(file.path, file.value.title);
  const open = tabOf(services, file.path);
  const tab = open ?? new CaseTab(services, file);
  if (open) {
    services.tabs.activate(open);
    await file.close();
  } else services.tabs.open(tab);
  return tab;
}

function askTitle(
  { dialogs, drafts }: Services,
  prompt: Pick<Prompt, 'place' | 'title' | 'button' | 'suggested'>,
): Promise<string | undefined> {
  return new Promise((resolve) =>
    dialogs.form(
      promptForm(drafts, {
        ...prompt,
        field: t('Title'),
        accepts: () => true,
        answer: (title) => resolve(title || t('Untitled case')),
        closed: () => resolve(undefined),
      }),
    ),
  );
}

export async function createCase(services: Services): Promise<void> {
  const title = await askTitle(services, { place: 'new case', title: t('New case'), button: t('Create') });
  if (title === undefined) return;
  const value = newCase({ title, scenes: [newScene({ lines: [newLine()] })] });
  await edit(services, await CaseFile.create(homeOf(services), value));
}

export async function copyExample(services: Services): Promise<void> {
  const original = await CaseFile.open(EXAMPLE_CASE);
  const title = t('Copy of {name}', { name: original.value.title });
  await edit(services, await original.duplicate(homeOf(services), title).finally(() => original.close()));
}

/** The built-in example, or a file that is not a case, is made into a new case, and is itself left alone. */
export async function editCase(services: Services, path: string): Promise<void> {
  if (!IMPORTED.includes(extname(path).toLowerCase())) {
    const file = await CaseFile.open(path);
    if (await isExampleCase(file.path)) await file.close().then(() => copyExample(services));
    else await edit(services, file);
    return;
  }
  const library = caseLibrary(services.assets, {});
  const imported = await readImport(services, library, path).finally(() => library.close());
  if (!imported) return;
  const { desk } = await edit(services, await CaseFile.create(homeOf(services), imported.value));
  askCasting(desk, imported.unmatched);
}

export async function pickCase(services: Services): Promise<void> {
  const path = await pickFile(services, {
    title: t('Open a case'),
    extensions: ['.toml', '.zip', ...IMPORTED],
  });
  if (path !== undefined) await editCase(services, path);
}

export async function duplicateCase(services: Services, path: string): Promise<void> {
  const recent = new RecentCases(services.profile);
  const { title: old, assets, reach, software } = recent.get(path);
  const title = await askTitle(services, {
    place: `copy ${path}`,
    title: t('Duplicate the case'),
    button: t('Duplicate'),
    suggested: t('Copy of {name}', { name: old }),
  });
  if (title === undefined) return;
  await tabOf(services, path)?.desk.autosave.flush();
  const original = await CaseFile.open(path);
  const copy = await original.duplicate(homeOf(services), title).finally(() => original.close());
  recent.change(copy.path, { assets, reach, software });
  await edit(services, copy);
}
