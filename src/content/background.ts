import { backgroundRef, designIniRef, newerSceneRef } from './asset-names.js';
import type { AssetRef, ClipInfo, Facts, Known, Urgency } from './asset-ref.js';
import { type Ini, parseIni } from './ini.js';
import { type Scaling, parseScaling } from './scaling.js';
import { knownIni } from './theme-chain.js';

const LEGACY = new Map([
  ['def', { scene: 'defenseempty', desk: 'defensedesk' }],
  ['pro', { scene: 'prosecutorempty', desk: 'prosecutiondesk' }],
  ['wit', { scene: 'witnessempty', desk: 'stand' }],
  ['jud', { scene: 'judgestand', desk: 'judgedesk' }],
  ['hld', { scene: 'helperstand', desk: 'helperdesk' }],
  ['hlp', { scene: 'prohelperstand', desk: 'prohelperdesk' }],
  ['jur', { scene: 'jurystand', desk: 'jurydesk' }],
  ['sea', { scene: 'seancestand', desk: 'seancedesk' }],
]);

export const STANDARD_SIDES: readonly string[] = [...LEGACY.keys()];

/** A background's design.ini. */
export interface Design {
  readonly scaling: Scaling;
  readonly stretch: boolean;
  /** Sides beyond the standard ones. */
  readonly positions: readonly string[];
  /** Sides that have the judge's controls. */
  readonly judges: readonly string[];
  /** The misc pack of its banners, or ''. */
  readonly misc: string;
  readonly ini: Ini;
}

export function readDesign(ini: Ini): Design {
  const judges = ini.list('', 'judges');
  return {
    scaling: parseScaling(ini.get('', 'scaling')),
    stretch: ini.boolean('', 'stretch') ?? false,
    positions: ini.list('', 'positions'),
    judges: judges.length > 0 ? judges : ['jud'],
    misc: ini.get('', 'misc') ?? '',
    ini,
  };
}

const NO_DESIGN = readDesign(parseIni(''));

/** A missing design.ini gives the defaults. */
export function knownDesign(facts: Facts, background: string, urgency: Urgency): Design | 'pending' {
  const ini = knownIni(facts, designIniRef(background), urgency);
  if (ini === 'pending') return ini;
  return ini === 'missing' ? NO_DESIGN : readDesign(ini);
}

/** A whole number under a position's section. Qt also writes these at the top level, as `position/key`. */
function positionValue({ ini }: Design, position: string, key: string): number | undefined {
  const value = ini.get(position, key) ?? ini.get('', `${position}/${key}`);
  return value !== undefined && /^-?\d+$/.test(value) ? Number(value) : undefined;
}

/** One way a side may be drawn. */
export interface View {
  readonly scene: string;
  readonly desk: string;
  /** Its section in design.ini. */
  readonly position: string;
  /** The x, in the scene's pixels, at the middle of the viewport. */
  readonly origin: number | undefined;
}

/** The ways to draw a side, best first, in groups that are worth asking for together. */
export function viewsOf(design: Design, side: string): View[][] {
  const view = (scene: string, desk = `${scene}_overlay`, position = side): View => ({
    scene,
    desk: design.ini.get('overlays', scene) ?? desk,
    position,
    origin: positionValue(design, position, 'origin'),
  });
  const wide = view('court', undefined, `court:${side}`);
  const legacy = LEGACY.get(side.toLowerCase());
  const [image = ''] = side.split(':');
  return [
    wide.origin === undefined ? [] : [wide],
    [...(image === '' ? [] : [view(image)]), ...(legacy ? [view(legacy.scene, legacy.desk)] : [])],
    [view('witnessempty', 'stand', ''), view('wit', undefined, '')],
  ];
}

export interface FoundPicture {
  readonly ref: AssetRef;
  readonly clip: ClipInfo;
}

export function findPicture(facts: Facts, ref: AssetRef, urgency: Urgency): Known<FoundPicture> {
  const clip = facts.clip(ref, urgency);
  return typeof clip === 'string' ? clip : { ref, clip };
}

export interface Scenery {
  readonly design: Design;
  readonly view: View;
  readonly scene: FoundPicture;
  readonly desk: Known<FoundPicture>;
  /** False while the desk, design.ini or a better view may still arrive. */
  readonly final: boolean;
}

/** The best scenery that has landed for a side. It waits neither for design.ini nor for a better view to fail. */
export function findScenery(
  facts: Facts,
  background: string,
  side: string,
  urgency: Urgency,
): Known<Scenery> {
  const known = knownDesign(facts, background, urgency);
  const design = known === 'pending' ? NO_DESIGN : known;
  const find = (image: string): Known<FoundPicture> =>
    findPicture(facts, backgroundRef(background, image), urgency);
  for (const group of viewsOf(design, side)) {
    let waiting = false;
    for (const view of group) {
      const older = view.scene === side ? group[group.indexOf(view) + 1] : undefined;
      const spare = older !== undefined && find(older.scene) !== 'missing';
      const scene = spare ? findPicture(facts, newerSceneRef(background, side), urgency) : find(view.scene);
      if (scene === 'missing') continue;
      // Most backgrounds have the older names, so a desk under a newer one waits for its scene.
      const desk = spare && scene === 'pending' ? 'pending' : find(view.desk);
      if (scene !== 'pending') {
        return { design, view, scene, desk, final: !waiting && known !== 'pending' && desk !== 'pending' };
      }
      waiting = true;
    }
    if (waiting || (known === 'pending' && group.length > 0)) return 'pending';
  }
  return 'missing';
}

/** How long the camera pans between two views of one wide picture, if design.ini lets it. */
export function slideDuration(from: Scenery, to: Scenery): number | undefined {
  if (from.scene.ref.key !== to.scene.ref.key || from.view.position === to.view.position) return undefined;
  if (from.view.origin === undefined || to.view.origin === undefined) return undefined;
  const ms = positionValue(
    from.design,
    from.view.position,
    `slide_ms_${to.view.position.replace(/^[^:]*:/, '')}`,
  );
  return ms !== undefined && ms > 0 ? ms : undefined;
}
