/** The cues of a live trial: the winning path, and the lines that players can bring on by leaving it. */
import { BLANK_LINE, type Case, type Id, type Line } from '../../../case/case.js';
import { type Cue, winningPath } from '../../../case/cues.js';
import { t } from '../../../common/i18n.js';

export interface LiveCue extends Cue {
  /** What it takes off the defence's bar. */
  readonly penalty?: number;
}

/** Lines off the winning path. The trial goes on afterwards from where it was. */
export interface Aside {
  readonly id: string;
  readonly title: string;
  readonly cues: readonly LiveCue[];
  /** The one scene that it belongs to. */
  readonly scene?: Id;
}

export interface Landmark {
  readonly title: string;
  /** A place in the path. */
  readonly index: number;
}

export interface RunningOrder {
  readonly path: readonly LiveCue[];
  readonly asides: readonly Aside[];
}

const cuesOf = (lines: readonly Line[], scene: Id = ''): LiveCue[] =>
  lines.map((line) => ({ id: line.id, kind: 'line', line, scene }));

export function runningOrder(value: Case): RunningOrder {
  // The first cue sets the scene.
  const path = winningPath(value, 'all').map((cue, index) =>
    index > 0 ? cue : { ...cue, line: { ...cue.line, background: cue.line.background || value.background } },
  );
  const penalty = cuesOf([{ ...BLANK_LINE, id: 'penalty' }]).map((cue) => ({
    ...cue,
    penalty: value.penalty,
  }));
  const asides: Aside[] = [
    {
      id: 'wrong',
      title: t('Wrong evidence'),
      cues: [...cuesOf(value.wrong), ...(value.penalty > 0 ? penalty : [])],
    },
    { id: 'empty-handed', title: t('An objection without evidence'), cues: cuesOf(value.emptyHanded) },
    ...value.scenes.map(({ id, hint }) => ({
      id: `${id}/hint`,
      title: t('The hint'),
      cues: cuesOf(hint, id),
      scene: id,
    })),
    { id: 'lost', title: t('The case is lost'), cues: cuesOf(value.lost) },
  ];
  return { path, asides: asides.filter(({ cues }) => cues.length > 0) };
}

/** Where a cross-examination in this scene can go. */
export function turnsOf(path: readonly Cue[], scene: Id): Landmark[] {
  return path.flatMap(({ kind, scene: own, statement = 0 }, index) => {
    const number = statement + 1;
    if (own !== scene) return [];
    if (kind === 'press') return [{ title: t('Statement {number} is pressed', { number }), index }];
    return kind === 'present'
      ? [{ title: t('The right evidence, at statement {number}', { number }), index }]
      : [];
  });
}

export function sceneTitle({ scenes }: Case, scene: Id): string {
  const at = scenes.findIndex(({ id }) => id === scene);
  if (at < 0) return t('The case is won');
  return scenes[at]?.title || t('Scene {number}', { number: at + 1 });
}

export function sceneStarts(value: Case, path: readonly Cue[]): Landmark[] {
  return path.flatMap(({ scene }, index) =>
    scene === path[index - 1]?.scene ? [] : [{ title: sceneTitle(value, scene), index }],
  );
}
