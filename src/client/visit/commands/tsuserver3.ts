import { msg } from '../../../common/i18n.js';
import type { CommandRow } from './row.js';

export const TSUSERVER3: readonly CommandRow[] = [
  ['area_curse', '<ipid> <area> "reason"', msg('Confine a player to one area')],
  ['bglock', '', msg('Allow or forbid new scenery here')],
  ['charselect', '[id]', msg('Go back to the character list')],
  ['clear_cm', '', msg('Remove every CM of this area')],
  ['cleartesti', '', msg('Erase the recorded testimony')],
  ['delay', '[ms]', msg('Set the least time between messages')],
  ['evi_swap', '<number> <number>', msg('Make two exhibits trade places')],
  ['force_nonint_pres', '', msg('Make text start during preanimations')],
];
