import { draftOf } from '../../../../case/place-plan.js';
import { type CasePlace, leadsOf } from '../../../../case/places.js';
import { changed } from '../../../../case/edit.js';
import { t } from '../../../../common/i18n.js';
import { clamp, inset, type Rect } from '../../../../common/rect.js';
import type { RoomDefinition } from '../../../../room/definition.js';
import { COMPASS, type Point, samePlace } from '../../../../room/geometry.js';
import { DataError } from '../../../../room/schema.js';
import { icons } from '../../../../ui/icons.js';
import { Cut } from '../../../../ui/layout.js';
import { size, space } from '../../../../ui/theme.js';
import type { Ui } from '../../../../ui/ui.js';
import { buttonItem, noteItem, toolItem } from '../../../../ui/widgets/items.js';
import { layRow, layWrapped } from '../../../../ui/widgets/rows.js';
import { panel } from '../../../../ui/widgets/surfaces.js';
import { characterFigures } from '../../../panels/floor/figures.js';
import { CHOSEN } from '../../../panels/floor/placing.js';
import { RoomPreview } from '../../../panels/floor/room-preview.js';
import type { Desk } from '../desk.js';
import { ScriptPage } from '../script/script-page.js';
import { drawSheet } from '../sheet.js';
import { talkOf } from './fields.js';
import {
  changePart,
  changePlace,
  type Fixture,
  fixturesOf,
  floorOf,
  isFurniture,
  isWitness,
  nameOf,
  rearrange,
  without,
} from './parts.js';
import { fillFixture } from './sheets.js';
import { drawBrush, drawContents, drawHead, drawPalette, drawTopic } from './side.js';
import { type Tool, Toolbox, TOOLS, turned } from './tools.js';

const SIDE = { least: 248, share: 0.34, most: 440 };
const NOTE_HEIGHT = 36;
/** Any narrower, and the tools show only their icons. */
const WORDY_WIDTH = 480;

/** A place to draw and furnish, or the lines of something in it. */
export class FloorPage {
  readonly #toolbox: Toolbox;
  readonly #script: ScriptPage;
  readonly #preview: RoomPreview;
  /** Where the pointer last was, while it is held on the floor. */
  #stroke: Point | undefined;

  constructor(private readonly desk: Desk) {
    this.#toolbox = new Toolbox(desk);
    this.#script = new ScriptPage(desk);
    this.#preview = new RoomPreview(characterFigures(desk.art, desk.library));
  }

  draw(ui: Ui, area: Rect, place: CasePlace): void {
    const { desk } = this;
    const within = desk.editor.line?.place;
    if (within && 'owner' in within) {
      this.#drawLines(ui, area, place, within.owner);
      return;
    }
    // Coming from elsewhere, such as a problem, the author must see what they came for.
    if (desk.wantsFocus || ui.appeared(place.id)) this.#toolbox.take('select');
    const columns = new Cut(area, space.s);
    const side = columns.right(Math.round(clamp(area.w * SIDE.share, SIDE.least, SIDE.most)));
    const chosen = fixturesOf(place).find(({ id }) => id === desk.editor.at);
    panel(ui, columns.rest);
    panel(ui, side);
    const cut = new Cut(inset(columns.rest, space.s), space.s);
    const before = desk.editor.value;
    cut.top(this.#drawTools(ui, cut.rest));
    const note = cut.bottom(NOTE_HEIGHT, space.xs);
    this.#drawRoom(ui, cut.rest, place, chosen);
    this.#drawNote(ui, note);
    // The pass is drawn again after a change, with the place as it then is.
    if (desk.editor.value === before) ui.scope('side', () => this.#drawSide(ui, inset(side, space.s), place));
  }

  #drawLines(ui: Ui, area: Rect, place: CasePlace, id: string): void {
    const { desk } = this;
    const owner = [...place.witnesses, ...leadsOf(place)].find((one) => one.id === id);
    if (!owner) return;
    const parts = isWitness(owner) ? [talkOf(id), { part: 'shrug', owner: id } as const] : [talkOf(id)];
    const head = (_: Ui, row: Rect): void => drawHead(ui, row, nameOf(owner), () => desk.editor.go(id));
    this.#script.draw(ui, area, { id, parts, head });
  }

  /** Returns the height that they take. */
  #drawTools(ui: Ui, area: Rect): number {
    const toolbox = this.#toolbox;
    const style = { kind: 'ghost', font: ui.theme.font.smallStrong, iconOnly: area.w < WORDY_WIDTH } as const;
    const items = Object.entries(TOOLS).map(([tool, [label, icon]]) => {
      const run = (): void => {
        toolbox.take(tool as Tool);
        ui.focusOn(t('Floor plan'));
        ui.unsettled = true;
      };
      return buttonItem(ui, { ...style, label: t(label), icon, selected: tool === toolbox.tool, run });
    });
    return layWrapped(ui, area, size.tool, items, { gap: 2 });
  }

  #drawNote(ui: Ui, area: Rect): void {
    const { refusal, moving, tool } = this.#toolbox;
    const { color } = ui.theme;
    const advice = moving ? t('Click where it goes.') : t(TOOLS[tool][2]);
    layRow(ui, area, [noteItem(ui, refusal || advice, refusal ? color.danger : color.muted, { size: 0 })]);
  }

  #drawRoom(ui: Ui, area: Rect, place: CasePlace, chosen: Fixture | undefined): void {
    const { desk } = this;
    const toolbox = this.#toolbox;
    const { color } = ui.theme;
    const draft = ui.memo('draft', [place, desk.editor.value.cast], () => this.#draft(place));
    if (draft instanceof DataError) {
      drawSheet(ui, area, desk, floorOf(place), (sheet) => {
        sheet.note(draft.message);
        sheet.prose(
          t('Floor plan'),
          place.heightmap,
          (heightmap) => changePlace(desk, place, { heightmap }),
          '000',
          12,
        );
      });
      return;
    }
    const piece = chosen && isFurniture(chosen) ? chosen : undefined;
    const held = toolbox.tool === 'furnish' ? toolbox : toolbox.moving ? piece : undefined;
    const { tile, clicked, focused, ...pointed } = this.#preview.draw(ui, area, draft, {
      label: t('Floor plan'),
      marks: [
        { x: place.x, y: place.y, tint: color.success },
        ...place.tiles.map(({ x, y }) => ({ x, y, tint: color.info })),
        ...(chosen && !piece ? [{ x: chosen.x, y: chosen.y, tint: CHOSEN }] : []),
      ],
      chosen: piece && place.furniture.indexOf(piece),
      holding: held && { kind: held.kind, facing: COMPASS.indexOf(held.facing) },
      painting: toolbox.paints,
    });
    // The view follows the plan as it grows, so a pointer that has not moved must not paint what slides under it.
    const last = this.#stroke;
    this.#stroke = pointed.held ? { ...ui.pointer.at } : undefined;
    const strokes = this.#stroke ? !last || !samePlace(last, this.#stroke) : clicked && !last;
    if (tile && toolbox.paints && strokes) toolbox.paint(place, tile);
    else if (tile && clicked && !toolbox.paints) toolbox.click(place, tile, pointed.piece, chosen);
    if (!focused) return;
    if (ui.key('escape')) toolbox.take('select');
    if (toolbox.tool === 'furnish' && ui.key('r')) toolbox.facing = turned(toolbox.facing);
    else if (chosen && ui.key('r')) this.#turn(place, chosen);
    if (chosen && ui.key('delete')) this.#remove(place, chosen);
  }

  #draft(place: CasePlace): RoomDefinition | DataError {
    try {
      return draftOf(this.desk.editor.value, place);
    } catch (error) {
      if (error instanceof DataError) return error;
      throw error;
    }
  }

  #turn(place: CasePlace, part: Fixture): void {
    const { desk } = this;
    if (isWitness(part)) changePart(desk, part, { facing: turned(part.facing) });
    if (!isFurniture(part)) return;
    const furniture = changed(place.furniture, part.id, { facing: turned(part.facing) });
    this.#toolbox.refusal = rearrange(desk, place, { ...place, furniture });
  }

  #remove(place: CasePlace, part: Fixture): void {
    this.#toolbox.moving = false;
    changePlace(this.desk, place, without(place, part), floorOf(place));
  }

  #drawSide(ui: Ui, area: Rect, place: CasePlace): void {
    const { desk } = this;
    const toolbox = this.#toolbox;
    const { sprites } = this.#preview;
    const { at } = desk.editor;
    const chosen = fixturesOf(place).find(({ id }) => id === at);
    const [talk] = place.witnesses.flatMap((witness) =>
      (['topics', 'answers'] as const).flatMap((list) =>
        witness[list].filter(({ id }) => id === at).map((topic) => ({ witness, list, topic })),
      ),
    );
    if (toolbox.tool === 'furnish') drawPalette(ui, area, toolbox, sprites);
    else if (toolbox.paints) drawBrush(ui, area, desk, place, toolbox);
    else if (talk) drawTopic(ui, area, desk, talk.witness, talk.list, talk.topic);
    else if (chosen) this.#drawFixture(ui, area, place, chosen);
    else drawContents(ui, area, desk, place, sprites);
  }

  #drawFixture(ui: Ui, area: Rect, place: CasePlace, part: Fixture): void {
    const { desk } = this;
    const toolbox = this.#toolbox;
    const cut = new Cut(area, space.s);
    const move = (): void => {
      const { moving } = toolbox;
      toolbox.take('select');
      toolbox.moving = !moving;
    };
    const back = (): void => {
      toolbox.take('select');
      desk.editor.go(floorOf(place));
    };
    drawHead(ui, cut.top(size.control), nameOf(part), back, [
      toolItem(ui, { label: t('Move'), icon: icons.expand, selected: toolbox.moving, run: move }),
      'facing' in part &&
        toolItem(ui, { label: t('Rotate'), icon: icons.refresh, run: () => this.#turn(place, part) }),
      toolItem(ui, { label: t('Delete'), icon: icons.trash, run: () => this.#remove(place, part) }),
    ]);
    drawSheet(ui, cut.rest, desk, part.id, (sheet) => fillFixture(sheet, desk, place, part));
  }
}
