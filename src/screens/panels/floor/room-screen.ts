import type { CasePlay } from '../../../client/visit/floor/case-play.js';
import { t } from '../../../common/i18n.js';
import { inset, type Point, type Rect } from '../../../common/rect.js';
import { ahead } from '../../../room/geometry.js';
import type { Mirror } from '../../../room/mirror.js';
import { TICK_MS } from '../../../room/model.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import type { Response } from '../../../ui/widget.js';
import { contextMenu, type MenuItem } from '../../../ui/widgets/menu.js';
import { focusRing } from '../../../ui/widgets/surfaces.js';
import { Camera } from './camera.js';
import { type Caption, drawBubbles, drawDoorSigns, drawNameTags, registerCaptions, tag } from './captions.js';
import { Editor } from './editor.js';
import type { FigureSource } from './figures.js';
import type { FloorModel } from './floor-model.js';
import { glintsOf } from './investigation/glints.js';
import { leadAt, leadClicked } from './investigation/leads.js';
import { Menus, type Send } from './menus.js';
import { besideTools, drawNotice, drawTools } from './overlays.js';
import { clickCommand, cursorMarks, isWorthPointingAt, nameOfTarget } from './pointing.js';
import { project } from './projection.js';
import { BACKDROP, RoomView, type Target } from './room-view.js';
import { Scene } from './scene.js';
import { drawScoreboard } from './scoreboard.js';
import type { Speaker } from './speaker.js';
import type { Sprites } from './sprites.js';
import { facingKey, Steering } from './steering.js';
import type { Easel } from './unit-figure.js';

const FOLLOW_POINTS_PER_MS = 0.4;
const POINTED = 0xffe2a0ff;
/** The camera aims at a figure's chest, this many quarters up. */
const CHEST = 5;
export const SURFACE = 'surface';

export interface FloorParts {
  readonly send: Send;
  readonly figures: FigureSource;
  readonly play: CasePlay;
  /** Asks which pet to adopt. */
  readonly adopt: () => void;
  readonly speaker: () => Speaker | undefined;
  readonly reducedMotion: () => boolean;
}

/** One room on screen: its picture, the controls over it, and what the pointer and keys do there. */
export class RoomScreen {
  readonly #view: RoomView;
  readonly #camera = new Camera();
  readonly #steering = new Steering();
  readonly #menus: Menus;
  #editor: Editor | undefined;
  /** Where the keys have put the editor's cursor. Moving the pointer takes it back. */
  #keyTile: Point | undefined;
  #lastStep = { facing: -1, at: -Infinity };
  #lastDrawn = 0;
  #opening: { items: MenuItem[]; anchor?: Rect } | undefined;

  constructor(
    readonly mirror: Mirror,
    private readonly model: FloorModel,
    private readonly sprites: Sprites,
    private readonly parts: FloorParts,
  ) {
    this.#view = new RoomView(new Scene(mirror), model);
    this.#menus = new Menus(model, parts.send, parts.adopt);
  }

  draw(ui: Ui, whole: Rect): void {
    const { model, mirror } = this;
    if (!model.canEdit) this.#editor = undefined;
    this.#camera.steady = this.parts.reducedMotion();
    const cut = new Cut(whole, space.xs);
    const tray = this.#editor && cut.bottom(Editor.heightIn(whole));
    const area = cut.rest;
    const cursor = this.#steering.dragging ? 'sizeall' : undefined;
    const spec = {
      role: 'surface',
      label: t('Floor'),
      key: SURFACE,
      focusable: true,
      scrolls: true,
      cursor,
    } as const;
    const response = ui.widget(area, spec);
    if (ui.event?.type === 'move' || response.pressed) this.#keyTile = undefined;
    const target = this.#drawRoom(ui, area, response.hovered);
    this.#respond(ui, response, target);
    focusRing(ui, inset(area, 1), response, ui.theme.radius * 1.5);

    if (mirror.game) drawScoreboard(ui, area, mirror.game, model.gameEndsAt);
    if (!this.parts.play.card || besideTools(area)) this.#drawTools(ui, area);
    drawNotice(ui, area, model.notice);
    if (tray && this.#editor?.drawTray(ui, tray, this.sprites)) ui.focusOn(SURFACE);
    const opening = this.#opening;
    this.#opening = undefined;
    contextMenu(ui, t('Floor actions'), opening?.items, opening?.anchor);
  }

  /** Returns what the pointer or the editor's cursor is on. */
  #drawRoom(ui: Ui, area: Rect, hovered: boolean): Target | undefined {
    const { figures } = this.parts;
    let target: Target | undefined;
    let captions: Caption[] = [];
    const animation = (): number => {
      const speaker = this.parts.speaker();
      const easel = { painter: ui.painter, camera: this.#camera, sprites: this.sprites, figures, speaker };
      this.#view.update(ui.now);
      this.#aim(ui, area);
      target = this.#targetOf(ui, easel, hovered);
      captions = this.#paint(ui, easel, target);
      return this.#view.moving ? ui.now : (speaker?.changesAt ?? Infinity);
    };
    ui.painter.fill(area, BACKDROP, ui.theme.radius * 1.5);
    ui.painter.clipped(inset(area, 2), () => {
      // A floor at rest stays out of the frames that the stage asks for.
      this.#view.update(ui.now);
      if (this.#view.moving || (this.parts.speaker()?.changesAt ?? Infinity) < Infinity)
        ui.animate(animation);
      else animation();
      registerCaptions(ui, captions);
    });
    return target;
  }

  /** The camera goes along with your own unit while it walks. */
  #aim(ui: Ui, area: Rect): void {
    const motion = this.#view.figures.find(({ unit }) => unit.key === this.model.you)?.motion;
    const focus = motion && project({ ...motion, z: motion.z + CHEST });
    this.#camera.frame(area, ui.painter.scale, this.#view.scene.bounds, focus);
    if (focus && motion.progress !== undefined && !this.#steering.dragging) {
      this.#camera.follow(focus, Math.min(50, ui.now - this.#lastDrawn) * FOLLOW_POINTS_PER_MS);
    }
    this.#lastDrawn = ui.now;
  }

  #targetOf(ui: Ui, easel: Easel, hovered: boolean): Target | undefined {
    const tile = this.#editor && this.#keyTile;
    if (tile) return { tile, item: this.#view.surfaces.stack(tile).at(-1) };
    if (!hovered || this.#steering.dragging) return undefined;
    return this.#view.pick(easel, ui.pointer.at, (target) =>
      this.#editor
        ? !target.unit
        : isWorthPointingAt(target) || leadAt(this.parts.play, target) !== undefined,
    );
  }

  #respond(ui: Ui, response: Response, target: Target | undefined): void {
    const clicked = this.#steering.steer(ui, response, this.#camera);
    const entered = response.focused && ui.key('enter');
    const facing = response.focused ? facingKey(ui) : undefined;
    if (this.#editor) {
      if (facing !== undefined) this.#moveCursor(facing, target);
      if (target && (clicked || entered)) this.#editor.click(target);
      this.#edit(ui, this.#editor, response);
    } else if (target?.unit?.kind === 'pet' && (clicked || response.menu)) {
      this.#opening = { items: this.#menus.forPet(target.unit) };
    } else if (response.menu || entered) {
      this.#openActions(undefined, ui.event?.type === 'down' ? target : undefined);
    } else if (clicked && target) {
      const lead = leadClicked(this.parts.play, target);
      if (lead) lead.run();
      else this.parts.send(clickCommand(target));
    } else if (facing !== undefined) {
      this.#step(facing, ui.now);
    }
  }

  #moveCursor(facing: number, target: Target | undefined): void {
    const from = target?.tile ?? this.model.me ?? this.#view.scene.shell.find(({ tile }) => tile)?.tile;
    const to = from && ahead(from, facing);
    if (to && this.mirror.map.indexOf(to) >= 0) this.#keyTile = to;
  }

  #edit(ui: Ui, editor: Editor, { menu, focused }: Response): void {
    if (menu) editor.rotate();
    if (focused && ui.key('delete')) editor.pickUp();
    if (focused && ui.key('escape') && !editor.cancel()) this.#editor = undefined;
  }

  /** A held key repeats far faster than the room ticks. */
  #step(facing: number, now: number): void {
    if (facing === this.#lastStep.facing && now - this.#lastStep.at < TICK_MS / 3) return;
    this.#lastStep = { facing, at: now };
    this.parts.send({ type: 'step', facing });
  }

  /** It begins with what is pointed at or, from the keyboard, with what is within reach. */
  #openActions(anchor?: Rect, pointed?: Target): void {
    const { me } = this.model;
    const targets = pointed ? [pointed] : me ? this.#view.around(me) : [];
    const leads = new Map(
      targets.flatMap((target) => leadAt(this.parts.play, target) ?? []).map((it) => [it.label, it]),
    );
    const items = this.#menus.actions(
      this.mirror,
      (pet) => (this.#opening = { items: this.#menus.forPet(pet), anchor }),
    );
    this.#opening = { items: [...leads.values(), ...items], anchor };
  }

  #paint(ui: Ui, easel: Easel, target: Target | undefined): Caption[] {
    const [view, camera, editor] = [this.#view, this.#camera, this.#editor];
    const { play } = this.parts;
    const lead = target && !editor ? leadClicked(play, target) : undefined;
    const marks = editor
      ? editor.preview(target?.tile)
      : [...cursorMarks(view, target), ...glintsOf(view.scene, play.investigation?.things ?? [])];
    view.paint(easel, marks, (item) =>
      lead && item.id === target?.item?.id ? POINTED : editor?.tintOf(item),
    );
    drawDoorSigns(ui, camera, view);
    const captions = drawNameTags(ui, camera, view, this.model.you, target?.unit?.key, easel.speaker);
    // In an investigation the stage is beside the floor, and bubbles would only cover what is to be searched.
    if (!play.investigation) captions.push(...drawBubbles(ui, camera, view, this.model));
    const hint = lead?.label ?? (target && !editor && nameOfTarget(this.mirror, target));
    if (hint) tag(ui, hint, { x: ui.pointer.at.x, y: ui.pointer.at.y - space.xs });
    return captions;
  }

  #drawTools(ui: Ui, area: Rect): void {
    const { model } = this;
    const camera = this.#camera;
    const places = this.#menus.places(this.mirror);
    const whole = camera.mode === 'whole';
    const editing = this.#editor !== undefined;
    drawTools(ui, area, [
      {
        label: t('Walk to…'),
        icon: icons.door,
        disabled: !model.me || places.length === 0,
        run: (bar) => (this.#opening = { items: places, anchor: bar }),
      },
      { label: t('Actions'), icon: icons.more, run: (bar) => this.#openActions(bar) },
      { label: t('Zoom in'), icon: icons.plus, run: () => camera.zoomBy(2) },
      { label: t('Zoom out'), icon: icons.minus, run: () => camera.zoomBy(-2) },
      {
        label: t('Show the whole room'),
        icon: icons.expand,
        selected: whole,
        run: () => (camera.mode = whole ? 'close' : 'whole'),
      },
      model.canEdit && {
        label: t('Edit furniture'),
        icon: icons.edit,
        selected: editing,
        run: () => (this.#editor = editing ? undefined : new Editor(this.#view, this.parts.send)),
      },
    ]);
  }
}
