import type { FoundPicture } from '../../content/background.js';
import { BUILT_IN_THEME } from '../../content/theme-chain.js';
import { NO_OFFSET } from '../../protocol/ic-message.js';
import type { Moment } from './moment.js';
import type { Props } from './props.js';
import { type Layer, NO_DRIFT, type Role } from './scene.js';
import type { StageSettings } from './settings.js';
import type { StageState } from './state.js';

/** What a scene is made from. */
export interface View {
  readonly state: Readonly<StageState>;
  readonly props: Props;
  readonly settings: StageSettings;
  readonly moment: Moment;
}

export function layer(
  role: Role,
  { ref, clip }: FoundPicture,
  frame: number,
  rest: Partial<Layer> = {},
): Layer {
  // Our own art is drawn, not pixelled, so it is smooth at any size.
  const scaling = clip.path.startsWith(`themes/${BUILT_IN_THEME.name}/`)
    ? 'smooth'
    : (rest.scaling ?? 'auto');
  return {
    role,
    ref,
    frame,
    stretch: false,
    flip: false,
    offset: NO_OFFSET,
    drift: NO_DRIFT,
    ...rest,
    scaling,
  };
}
