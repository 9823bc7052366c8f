import type { WindowFeature } from '../../shared/window/feature.js';
import type { Services } from '../../shared/window/services.js';
import { caseActions } from './actions.js';
import type * as Opening from './opening.js';

/** The editor's code loads only when it is asked for. */
export function withEditor({ toasts }: Services, use: (opening: typeof Opening) => Promise<void>): void {
  import('./opening.js').then(use).catch(toasts.showError);
}

export function offerCases(services: Services): WindowFeature {
  const { commands } = services;
  return (ui) => {
    if (commands.invoked(ui, caseActions.create)) withEditor(services, (it) => it.createCase(services));
    if (commands.invoked(ui, caseActions.open)) withEditor(services, (it) => it.pickCase(services));
    if (commands.invoked(ui, caseActions.example)) withEditor(services, (it) => it.copyExample(services));
  };
}
