import { join } from 'node:path';
import { allLines } from '../case/edit.js';
import { folderOf, roleNamed, sameName } from '../case/names.js';
import { caseLibrary, foldersOf, loadStaging } from '../client/cases/case-art.js';
import type { Rehearsal } from '../client/cases/rehearsal.js';
import { PRACTICE_PACK } from '../client/files/shipped.js';
import { t } from '../common/i18n.js';
import { startHost } from '../host/host.js';
import { parseAddress } from '../net/server-address.js';
import { isHeading } from '../protocol/shared-packets.js';
import { joinServer } from '../screens/pages/courtroom/join-server.js';
import type { Services } from '../screens/shared/window/services.js';

/** From the practice pack, for a case whose counsel is not in its cast. */
const STAND_INS = ['Vesper', 'Marlow', 'Clover', 'Corvin'];

/** Plays a case in a new tab, on a host in this process that lives as long as the tab. The host serves none of its art. */
export async function rehearse(services: Services, rehearsal: Rehearsal): Promise<void> {
  const { value, art, from, keptAs, role: wanted = value.counsel } = rehearsal;
  const role = roleNamed(value, wanted);
  if (!role && wanted !== '') throw new Error(t('"{name}" is not in the cast', { name: wanted }));
  const cast = foldersOf(value);
  const character = role
    ? folderOf(role)
    : STAND_INS.find((name) => !cast.some((folder) => sameName(folder, name)));
  if (character === undefined) throw new Error(t('Choose which role is the counsel.'));

  const library = caseLibrary(services.assets, rehearsal);
  if (!role) library.setOwnMounts(art === undefined ? [] : [art], [PRACTICE_PACK]);
  try {
    const { inis, background } = await loadStaging(library, value);
    const tracks = new Set(
      [...allLines(value).map(({ line }) => line), ...value.places].map(({ music }) => music),
    );
    const name = value.title || t('Untitled case');
    const host = await startHost({
      port: 0,
      stateFolder: keptAs && join(services.profile.folders.data, 'played', keptAs),
      production: { value, inis, from, role: wanted },
      settings: {
        name,
        log_days: 0,
        description: value.summary,
        motd: [value.summary, t('Type /trial here to start again.')].join('\n').trim(),
        characters: [...new Set([character, ...cast])],
        music: ['==Music==', ...[...tracks].filter((track) => !isHeading(track))],
        areas: [{ name: 'Courtroom', background: value.background || background, evidence: 'hidden' }],
      },
    });
    services.network.allowDirect(host.address);
    const tab = await joinServer(services, {
      address: parseAddress(host.address),
      name,
      identity: 'rehearsal',
      reach: 'any',
      character,
      library,
      afterwards: () => host.close(),
    });
    if (host.resumes) {
      const action = { label: t('Start afresh'), run: () => void tab.context.visit.ooc.say('/trial') };
      services.toasts.show(t('The case goes on from where you left it.'), { action });
    }
  } catch (error) {
    library.close();
    throw error;
  }
}
