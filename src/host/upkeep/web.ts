import type { RequestListener } from 'node:http';
import { messageOf } from '../../common/errors.js';
import { reply, serveAsset } from '../base/asset-server.js';
import type { BaseFolder } from '../base/base-folder.js';
import type { Court } from '../game/court.js';
import type { Storage } from '../storage/storage.js';
import { assetPathOf } from '../transport/invitation.js';

/** A case is staged after the base has been scanned, so its clues are taken out here. */
function listsOf(base: BaseFolder, { catalog: { lists } }: Court): ReadonlyMap<string, unknown> {
  const pictures = lists.get('evidence.json') as string[];
  const listed = { toJSON: () => pictures.filter((name) => base.concealment.lists(`evidence/${name}`)) };
  return new Map([...lists, ['evidence.json', listed]]);
}

/** Answers what comes to the game's port by plain HTTP. */
export function webPages(base: BaseFolder, court: Court, storage: Storage): RequestListener {
  return (request, response) => {
    const path = (request.url ?? '').replace(/\?.*/s, '');
    const assets = assetPathOf(court.settings);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      reply(response, 405, 'Only GET and HEAD are served.', { allow: 'GET, HEAD' });
    } else if (path === '/') {
      reply(response, 200, 'This is an Attorney Online 2 server. Join it with a game client.');
    } else if (path === '/health') {
      const [status, text] = storage.failing ? [503, 'The last save failed.\n'] : [200, 'ok\n'];
      reply(response, status, text, { 'cache-control': 'no-store' });
    } else if (path.startsWith(assets)) {
      serveAsset(base, listsOf(base, court), path.slice(assets.length), request, response).catch(
        (error: unknown) => {
          court.log(`Could not serve an asset: ${messageOf(error)}`);
          response.destroy();
        },
      );
    } else {
      reply(response, 404, 'No such asset.');
    }
  };
}
