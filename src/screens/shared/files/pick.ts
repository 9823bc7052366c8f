import { basename, dirname } from 'node:path';
import { homeFolder } from '../../../client/files/folders.js';
import { t } from '../../../common/i18n.js';
import type { Services } from '../window/services.js';
import { browserDialog } from './browser-view.js';
import { Browser, type FileRequest } from './browser.js';
import { findPlaces, type Place } from './places.js';

export type PickServices = Pick<Services, 'dialogs' | 'profile' | 'redraw'>;

/** Each picker resolves to an absolute path, or to nothing if the player cancels. */
type Picked = Promise<string | undefined>;

export function pickFile(services: PickServices, request: Omit<FileRequest, 'mode' | 'name'>): Picked {
  return pick(services, { ...request, mode: 'open' });
}

/** With `extensions`, such a file will do too, as a zip does for a folder of content. */
export function pickFolder(services: PickServices, request: Omit<FileRequest, 'mode' | 'name'>): Picked {
  return pick(services, { ...request, mode: 'folder' });
}

/** A name with none of the extensions gets the first. If the file exists, the player has agreed to replace it. */
export function pickSavePath(services: PickServices, request: Omit<FileRequest, 'mode'>): Picked {
  return pick(services, { ...request, mode: 'save' });
}

function pick({ dialogs, profile, redraw }: PickServices, request: FileRequest): Picked {
  const recent = profile.store('recent-folders');
  const kind = request.mode === 'folder' ? 'folder' : (request.extensions?.[0] ?? 'file');
  const places: Place[] = [];
  let open = true;

  return new Promise((resolve) => {
    const finish = (path?: string): void => {
      if (!open) return;
      open = false;
      browser.stop();
      if (path !== undefined) recent.set(kind, dirname(path));
      resolve(path);
      redraw();
    };
    const askToReplace = (path: string): void => {
      const text = t('{name} already exists. What it holds will be lost.', { name: basename(path) });
      if (open) dialogs.confirm(t('Replace the file?'), text, t('Replace'), () => finish(path));
    };
    const browser = new Browser(request, { changed: redraw, chosen: finish, exists: askToReplace });

    void recent.ready.then(async () => {
      const last = recent.get(kind);
      await browser.begin(request.start ?? (typeof last === 'string' ? last : homeFolder()));
      for await (const place of findPlaces(profile.folders)) {
        if (!open) return;
        places.push(place);
        redraw();
      }
    });
    dialogs.open((ui) => {
      if (open && browserDialog(ui, browser, places)) finish();
      return !open;
    });
  });
}
