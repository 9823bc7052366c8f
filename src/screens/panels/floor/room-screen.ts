import type { CasePlay } from '../../../client/visit/floor/case-play.js';
import { t } from '../../../common/i18n.js';
import { inset, type Point, type Rect } from '../../../common/rect.js';
import { CATALOGUE } from '../../../room/catalogue.js';
import { ahead, samePlace } from '../../../room/geometry.js';
import { VOID } from '../../../room/heightmap.js';
import type { Mirror } from '../../../room/mirror.js';
import { TICK_MS, type Item } from '../../../room/model.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import type { Response } from '../../../ui/widget.js';
import { contextMenu, type MenuItem } from '../../../ui/widgets/menu.js';
import { focusRing } from '../../../ui/widgets/surfaces.js';
import { sideName } from '../../shared/stage/names.js';
import { Camera } from './camera.js';
import { drawBubbles, drawDoorSigns, drawNameTags, tag } from './captions.js';
import { Editor } from './editor.js';
import type { FigureSource } from './figures.js';
import type { FloorModel } from './floor-model.js';
import { glintsOf } from './investigation/glints.js';
import { leadAt, leadClicked } from './investigation/leads.js';
import { Menus, type Send } from './menus.js';
import { furnitureName } from './names.js';
import { drawNotice, drawTools } from './overlays.js';
import { project } from './projection.js';
import { BACKDROP, RoomView, type Target } from './room-view.js';
import { Scene, type Piece } from './scene.js';
import { drawScoreboard } from './scoreboard.js';
import type { Speaker } from './speaker.js';
import type { Sprites } from './sprites.js';
import { facingKey, Steering } from './steering.js';
import type { Easel } from './unit-figure.js';

const CURSOR = 0xfff0c8d0;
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
    const [speaker, { figures }] = [this.parts.speaker(), this.parts];
    const easel = { painter: ui.painter, camera: this.#camera, sprites: this.sprites, figures, speaker };
    if (speaker) ui.requestFrame(speaker.changesAt);

    this.#view.update(ui.now);
    if (this.#view.moving) ui.requestFrame();
    this.#aim(ui, area);
    const target = this.#respond(ui, easel, response);
    ui.painter.fill(area, BACKDROP, ui.theme.radius * 1.5);
    ui.painter.clipped(inset(area, 2), () => this.#paint(ui, easel, target));
    focusRing(ui, inset(area, 1), response, ui.theme.radius * 1.5);

    if (mirror.game) drawScoreboard(ui, area, mirror.game, model.gameEndsAt);
    this.#drawTools(ui, area);
    drawNotice(ui, area, model.notice);
    if (tray && this.#editor?.drawTray(ui, tray, this.sprites)) ui.focusOn(SURFACE);
    const opening = this.#opening;
    this.#opening = undefined;
    contextMenu(ui, t('Floor actions'), opening?.items, opening?.anchor);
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

  /** Acts on this pass's input, and gives what the pointer or the editor's cursor is on. */
  #respond(ui: Ui, easel: Easel, response: Response): Target | undefined {
    const editor = this.#editor;
    const clicked = this.#steering.steer(ui, response, this.#camera);
    if (ui.event?.type === 'move' || response.pressed) this.#keyTile = undefined;
    const pointing = response.hovered && !this.#steering.dragging;
    const { play } = this.parts;
    const wanted = (target: Target): boolean =>
      editor ? !target.unit : isWorthPointingAt(target) || leadAt(play, target) !== undefined;
    const pointed = pointing ? this.#view.pick(easel, ui.pointer.at, wanted) : undefined;
    if (editor) return this.#edit(ui, editor, response, clicked, pointed);

    if (pointed?.unit?.kind === 'pet' && (clicked || response.menu)) {
      this.#opening = { items: this.#menus.forPet(pointed.unit) };
    } else if (response.menu || (response.focused && ui.key('enter'))) {
      this.#openActions(undefined, ui.event?.type === 'down' ? pointed : undefined);
    } else if (clicked && pointed) {
      this.#activate(pointed);
    }
    const facing = response.focused ? facingKey(ui) : undefined;
    if (facing !== undefined) this.#step(facing, ui.now);
    return pointed;
  }

  #edit(
    ui: Ui,
    editor: Editor,
    response: Response,
    clicked: boolean,
    pointed: Target | undefined,
  ): Target | undefined {
    const facing = response.focused ? facingKey(ui) : undefined;
    if (facing !== undefined) {
      const from =
        this.#keyTile ??
        pointed?.tile ??
        this.model.me ??
        this.#view.scene.shell.find(({ tile }) => tile)?.tile;
      const to = from && ahead(from, facing);
      if (to && this.mirror.map.indexOf(to) >= 0) this.#keyTile = to;
    }
    const tile = this.#keyTile;
    const target = tile ? { tile, item: this.#view.surfaces.stack(tile).at(-1) } : pointed;
    if (target && (clicked || (response.focused && ui.key('enter')))) editor.click(target);
    if (response.menu) editor.rotate();
    if (response.focused && ui.key('delete')) editor.pickUp();
    if (response.focused && ui.key('escape') && !editor.cancel()) this.#editor = undefined;
    return target;
  }

  #activate(target: Target): void {
    const { tile, item } = target;
    const lead = leadClicked(this.parts.play, target);
    const openGate = item?.kind === 'gate' && item.state === 1;
    if (lead) {
      lead.run();
    } else if (item && CATALOGUE[item.kind].use && !openGate) {
      this.parts.send({ type: 'use', item: item.id });
    } else {
      const { x, y } = item?.kind === 'bed' ? headOf(item) : tile;
      this.parts.send({ type: 'walk', x, y });
    }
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

  #paint(ui: Ui, easel: Easel, target: Target | undefined): void {
    const [view, camera, editor] = [this.#view, this.#camera, this.#editor];
    const { play } = this.parts;
    const lead = target && !editor ? leadClicked(play, target) : undefined;
    const marks = editor
      ? editor.preview(target?.tile)
      : [...this.#cursor(target), ...glintsOf(view.scene, play.investigation?.things ?? [])];
    view.paint(easel, marks, (item) =>
      lead && item.id === target?.item?.id ? POINTED : editor?.tintOf(item),
    );
    drawDoorSigns(ui, camera, view);
    drawNameTags(ui, camera, view, this.model.you, target?.unit?.key, easel.speaker);
    // In an investigation the stage is beside the floor, and bubbles would only cover what is to be searched.
    if (!play.investigation) drawBubbles(ui, camera, view, this.model);
    const hint = lead?.label ?? (target && !editor && this.#hint(target));
    if (hint) tag(ui, hint, { x: ui.pointer.at.x, y: ui.pointer.at.y - space.xs });
  }

  #cursor(target: Target | undefined): Piece[] {
    if (!target || target.unit) return [];
    const { x, y } = target.tile;
    const z = this.#view.surfaces.nearest(target.tile, target.item?.z ?? 0)?.z ?? target.item?.z ?? VOID;
    return z === VOID ? [] : [this.#view.cursorAt({ x, y, z }, CURSOR)];
  }

  #hint({ tile, item, unit }: Target): string | undefined {
    if (unit) return undefined;
    const { spots, doors } = this.mirror.layout;
    const spot = spots.find((place) => samePlace(place, tile));
    const door = doors.find((place) => samePlace(place, tile));
    if (spot) return sideName(spot.side);
    if (door) return t('Door to {area}', { area: door.area });
    if (item?.kind === 'teleport' && item.value !== '') return t('Teleport to {area}', { area: item.value });
    return item && item.kind !== 'rug' ? furnitureName(item.kind) : undefined;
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

function headOf(bed: Item): Point {
  return bed.facing % 6 === 0 ? ahead(bed, (bed.facing + 4) % 8) : bed;
}

/** Walking clicks go through players and ornaments to the floor behind them. */
function isWorthPointingAt({ unit, item }: Target): boolean {
  if (unit) return unit.kind === 'pet';
  return !item || CATALOGUE[item.kind].surface !== 'blocked' || CATALOGUE[item.kind].use !== undefined;
}
