/** Opening the areas that the settings name, and changing them under the players who are in them. */
import { isDeepStrictEqual } from 'node:util';
import { STOP_TRACK } from '../../protocol/shared-packets.js';
import { CHANNEL } from '../../protocol/track-packet.js';
import type { Catalog } from '../base/catalog.js';
import { type AreaSettings, filedName, type Settings } from '../config/settings.js';
import type { Floors } from '../floor/floors.js';
import { loadPlan } from '../floor/plans.js';
import { Area } from '../game/area.js';
import type { Court } from '../game/court.js';
import { type EvidenceRecord, EvidenceTable } from '../game/evidence-table.js';
import { moveToArea } from '../game/presence.js';
import { SetupError } from '../problems.js';
import type { Storage } from '../storage/storage.js';

export async function openArea(
  { settings, catalog }: { settings: Settings; catalog: Catalog },
  storage: Storage,
  setup: AreaSettings,
  index: number,
): Promise<Area> {
  const file = storage.areaFile<EvidenceRecord>(filedName(setup), 'evidence');
  return new Area(index, setup, await EvidenceTable.load(file, setup.evidence), settings, catalog);
}

/** Reads all that new area settings need, and gives their areas and the function that puts them in force. That cannot fail. */
export async function prepareAreas(
  { court, floors, storage, folder }: { court: Court; floors: Floors; storage: Storage; folder: string },
  setups: readonly AreaSettings[],
): Promise<{ areas: readonly Area[]; apply(): void }> {
  const names = setups.map(({ name }) => name);
  const planned = await Promise.all(
    setups.map(async (setup, index) => ({ setup, plan: await loadPlan(folder, names, index, setup.floor) })),
  );
  const configured = court.areas.filter(({ maker }) => maker === undefined);
  const clash = setups.find((setup) =>
    [setup.name, filedName(setup)].some((name) => court.areaNamed(name)?.maker),
  );
  if (clash)
    throw new SetupError(
      `A CM has an area named ${clash.name} open. Choose another name, or wait for it to close.`,
    );
  const wanted = await Promise.all(
    planned.map(async ({ setup, plan }) => {
      const known = configured.find((area) => filedName(area.setup) === filedName(setup));
      const area = known ?? (await openArea(court, storage, setup, -1));
      if (!known) await floors.add(area, plan);
      return { area, setup, plan };
    }),
  );
  const kept = wanted.map(({ area }) => area) as [Area, ...Area[]];
  const apply = (): void => {
    const listed = court.areas.map(({ name }) => name);
    const gone = configured.filter((area) => !kept.includes(area));
    const made = court.areas.filter(({ maker }) => maker !== undefined);
    for (const { area, setup } of wanted) adopt(area, setup);
    if (gone.some(({ players }) => players.size > 0)) court.setAreas([...kept, ...made, ...gone]);
    for (const area of gone) {
      for (const player of [...area.players]) moveToArea(court, player, kept[0]);
      floors.remove(area);
    }
    const all: [Area, ...Area[]] = [...kept, ...made];
    const renamed = all.length !== listed.length || all.some(({ name }, at) => name !== listed[at]);
    if (gone.length > 0 || renamed) court.setAreas(all);
    for (const { area, plan } of wanted) floors.replan(area, plan);
  };
  return { areas: kept, apply };
}

/** What players chose stays, unless the owner changed that very setting. */
function adopt(area: Area, setup: AreaSettings): void {
  const old = area.setup;
  const changed = (key: keyof AreaSettings): boolean => !isDeepStrictEqual(old[key], setup[key]);
  area.setup = setup;
  if (changed('background')) area.background = setup.background ?? area.background;
  if (changed('background') || changed('sides')) area.send(...area.backgroundPackets());
  for (const key of ['music', 'ambience'] as const) {
    if (changed(key)) area.play(setup[key] ?? STOP_TRACK, { channel: CHANNEL[key] });
  }
  if (changed('evidence')) area.changeEvidence({ mode: setup.evidence, configured: setup.evidence });
}
