import { fileProblem, readInventory, writeInventory } from '../../../client/evidence/inventory-file.js';
import { inventoryOf } from '../../../client/evidence/inventory.js';
import { t } from '../../../common/i18n.js';
import { pickFile, pickSavePath, type PickServices } from '../../shared/files/pick.js';
import type { Services } from '../../shared/window/services.js';

const extensions = ['.ini'];

/** Asks for a file of AO2 evidence. Resolves to whether one was read. */
export async function loadInventory(services: PickServices & Pick<Services, 'toasts'>): Promise<boolean> {
  const inventory = inventoryOf(services);
  const title = t('Load private evidence');
  const path = await pickFile(services, { title, extensions, start: inventory.folder });
  if (path === undefined) return false;
  try {
    const [items] = await Promise.all([readInventory(path), inventory.settled]);
    if (inventory.items.length === 0) inventory.add(items);
    else {
      const question = t('You already have private evidence. Add the file’s items to it, or replace it?');
      services.dialogs.message(title, question, [
        { label: t('Add'), kind: 'primary', run: () => inventory.add(items) },
        { label: t('Replace'), kind: 'danger', run: () => inventory.replaceAll(items) },
        { label: t('Cancel'), run: () => undefined },
      ]);
    }
    return true;
  } catch (error) {
    services.toasts.show(fileProblem(path, error), { tone: 'warning' });
    return false;
  }
}

export async function saveInventory(services: PickServices & Pick<Services, 'toasts'>): Promise<void> {
  const inventory = inventoryOf(services);
  const title = t('Save private evidence');
  const path = await pickSavePath(services, { title, name: 'case.ini', extensions, start: inventory.folder });
  if (path === undefined) return;
  try {
    await inventory.settled;
    await writeInventory(path, inventory.items);
    services.toasts.show(t('Saved {path}', { path }), { tone: 'success' });
  } catch (error) {
    services.toasts.show(fileProblem(path, error), { tone: 'error' });
  }
}
