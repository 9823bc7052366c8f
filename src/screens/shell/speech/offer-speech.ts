import { schema } from '../../../client/settings/schema.js';
import { t } from '../../../common/i18n.js';
import { speechActions } from '../../shared/actions/speech-actions.js';
import type { WindowFeature } from '../../shared/window/feature.js';
import type { Services } from '../../shared/window/services.js';
import type { SpeechMode } from './speech-mode.js';

/** Turns the speaking of the interface on and off. Its code loads on first use. */
export function offerSpeech(services: Services): WindowFeature {
  const { settings, commands, desktop, voice, redraw } = services;
  let loading: Promise<void> | undefined;
  let Mode: typeof SpeechMode | undefined;
  let mode: SpeechMode | undefined;
  const load = async (): Promise<void> => {
    Mode = (await import('./speech-mode.js')).SpeechMode;
    redraw();
  };
  return (ui) => {
    const on = settings.get(schema.access.speech);
    if (commands.invokedAnywhere(ui, speechActions.toggle, on)) {
      settings.set(schema.access.speech, !on);
      if (on) voice.stop();
      if (on) voice.answer(t('Speech is off.'));
    }
    if (on) {
      loading ??= load().catch((error: unknown) => desktop.fault(error));
      mode ??= Mode && new Mode(ui, services);
      mode?.offer();
    } else {
      mode?.stop();
      mode = undefined;
    }
  };
}
