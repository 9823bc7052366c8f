import assert from 'node:assert';
import { CasePlay } from '#assize/client/visit/floor/case-play';
import { Drafts } from '#assize/client/visit/drafts';
import { parseFloorCommand } from '#assize/room/commands';
import { adoptionForm } from '#assize/screens/panels/floor/adoption-form';
import { Camera } from '#assize/screens/panels/floor/camera';
import { GLIDE_MS } from '#assize/screens/panels/floor/floor-model';
import { FloorView } from '#assize/screens/panels/floor/floor-view';
import { project } from '#assize/screens/panels/floor/projection';
import { Scene } from '#assize/screens/panels/floor/scene';
import { Dialogs } from '#assize/screens/shared/window/dialogs';
import { startKit } from './driver.js';
import { FakeClock } from './fake-clock.js';
import { Rig } from './room.js';

const NO_FIGURES = { bust: () => undefined, piece: () => undefined };
const AREA = { x: 0, y: 0, w: 800, h: 600 };

/** A floor panel wired straight to a room, as player 0, on a clock that only `pass` moves. */
export async function onFloor(plan, profile, { reducedMotion = false } = {}) {
  const rig = new Rig(plan).enter(0, profile);
  const sent = [];
  const send = (command) => {
    sent.push(parseFloorCommand(JSON.stringify(command)));
    rig.send({ type: 'floor', player: 0, command: sent.at(-1) });
  };
  const dialogs = new Dialogs(() => {});
  const panel = new FloorView({
    send,
    figures: NO_FIGURES,
    play: new CasePlay(new FakeClock(), () => {}, send),
    adopt: () => dialogs.form(adoptionForm(new Drafts(), send)),
    speaker: () => undefined,
    reducedMotion: () => reducedMotion,
  });
  const clock = { now: 0 };
  rig.room.watch(0, (json) => panel.receive(json, clock.now));
  const app = await startKit((ui) => {
    ui.now = clock.now;
    panel.draw(ui, AREA);
    dialogs.draw(ui, assert.ifError);
  });
  app.click('Show the whole room');
  app.hover({ x: -1, y: -1 });
  const pass = (ms) => {
    clock.now += ms;
    app.frame();
  };
  return {
    app,
    rig,
    panel,
    sent,
    clock,
    pass,
    /** Ticks the room, and lets the last step finish. */
    settle: (ticks = 1) => (rig.tick(ticks), pass(GLIDE_MS)),
    /** Where a place in the room is on screen, while the whole room is in view. */
    at(x, y, z = 0) {
      const camera = new Camera();
      camera.frame(app.find('Floor').area, 1, new Scene(panel.model.mirror).bounds, undefined);
      return camera.toScreen(project({ x, y, z }));
    },
  };
}
