import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import t from 'tap';
import { checkWithArt } from '#assize/client/cases/check-case';
import { eraseTile, layTile } from '#assize/client/cases/editing/floor-edits';
import { EXAMPLE_CASE } from '#assize/client/files/shipped';
import { BLANK_PLACE } from '#assize/case/places';
import { flooringAt, FLOORINGS } from '#assize/room/decor';
import { Heightmap, VOID } from '#assize/room/heightmap';
import { Random } from '#assize/room/random';
import { copyExample } from '#assize/screens/pages/cases/opening';
import { startApp } from '../../../support/app.js';
import { layoutFaults } from '../../../support/layout.js';
import { choose, editing, onDisk, spoken } from './support.js';

const CUSHION = join(dirname(EXAMPLE_CASE), 'evidence', 'cushion.png');

/** Moves the keyboard's cursor from the entrance, and uses a tool there. */
function useAt(app, tool, ...steps) {
  app.hover('Floor plan');
  app.click(app.find(tool, 'button'));
  app.key(...steps, 'enter');
}

function addPlace(app, name) {
  app.click(app.find('Places', 'item'));
  app.click('Add a place');
  app.type(name);
}

t.test('an investigation is written from nothing, saved, and found sound', async (t) => {
  const { app, desk, path } = await editing(t, undefined, { width: 1600, height: 1000 });
  addPlace(app, 'Larder');
  addPlace(app, 'Kitchen');
  app.fill('Description', 'Steam.');
  app.click('Draw and furnish');

  app.click('Lay floor');
  choose(app, 'Walls', 'Brick');
  choose(app, 'Tiles to lay', 'Tiles');
  useAt(app, 'Lay floor', 'down', 'down');
  useAt(app, 'Erase floor', 'left', 'down');
  app.click('Furniture');
  app.fill('Search furniture', 'stove');
  app.click(app.find('Stove', 'item'));
  useAt(app, 'Furniture', 'r', 'up', 'up');
  app.click('Select');
  app.fill('Name', 'Range');
  app.fill('Description', 'Still warm.');
  choose(app, 'Clue', 'Salt');
  choose(app, 'Needs first', 'Menu');
  app.fill('Needs in hand', 'mitt');
  app.fill('Until then', 'Too hot.');

  useAt(app, 'Spot to search', 'right');
  app.type('Hook');
  app.fill('Puts in hand', 'mitt');
  useAt(app, 'Door', 'left', 'left');
  choose(app, 'Needs first', 'Salt');
  useAt(app, 'Witness', 'right', 'right');
  app.click('Add a topic');
  app.type('Soup');
  app.click('Write lines');
  app.type('It is fine.');
  app.click('Back');
  app.click('Back');
  app.click('Add an answer');
  choose(app, 'When shown', 'Salt');

  app.click(app.find('Searches', 'item'));
  choose(app, 'Opens these places', 'Kitchen');
  choose(app, 'Opens these places', 'Larder');
  choose(app, 'Waits for these clues', 'Salt');

  const { places, scenes } = await onDisk(app, path);
  const [, kitchen] = places;
  t.match(kitchen, {
    ...{ name: 'Kitchen', description: 'Steam.', walls: 'brick' },
    patches: [{ flooring: 'tiles', x: 4, y: 8 }],
    furniture: [
      {
        kind: 'stove',
        x: 4,
        y: 4,
        facing: 'west',
        name: 'Range',
        clue: 'Salt',
        needs: ['Menu'],
        holding: 'mitt',
        locked: 'Too hot.',
      },
    ],
    tiles: [{ name: 'Hook', x: 5, y: 6, gives: 'mitt' }],
    doors: [{ x: 2, y: 6, to: 'Larder', needs: ['Salt'] }],
    witnesses: [{ who: 'Cook', x: 6, y: 6, topics: [{ name: 'Soup' }], answers: [{ name: 'Salt' }] }],
  });
  t.same(kitchen.heightmap.split('\n').slice(7), ['000x0000', 'xxxx0xxx']);
  t.same(spoken(kitchen.witnesses[0].topics[0].lines), ['Cook: It is fine.']);
  t.match(scenes[0], { places: ['Kitchen', 'Larder'], needs: ['Salt'] });
  t.same(await checkWithArt(desk.library, desk.editor.value), []);

  app.click(app.find('Kitchen', 'item'));
  app.click('Hook');
  app.click('Delete');
  app.click(app.find('Problems', 'item'));
  app.click(await app.until(/needs "mitt" in hand/));
  t.ok(app.has('Needs in hand', 'field'), 'a problem leads to its piece');
  app.key('ctrl+z');
  t.equal(desk.editor.value.places[1].tiles.length, 1);
  app.fill('Search', 'still warm');
  t.ok(app.has('Still warm.', 'item'), 'the search reads descriptions');
});

t.test('what would break a room is refused with the reason, and a stroke is one step to undo', async (t) => {
  const { app, desk } = await editing(t, undefined, { width: 1600, height: 1000 });
  addPlace(app, 'Kitchen');
  app.click('Draw and furnish');
  const { value } = desk.editor;
  useAt(app, 'Erase floor', 'up', 'down');
  t.ok(app.has(/no floor at 4, 6/));
  useAt(app, 'Door', 'up');
  t.ok(app.has(/second place/));
  t.equal(desk.editor.value, value);

  app.click('Erase floor');
  const middle = app.hover('Floor plan');
  app.drag(middle, { x: middle.x + 120, y: middle.y });
  t.ok(desk.editor.value.places[0].heightmap.match(/x/g).length > 1);
  app.key('ctrl+z');
  t.equal(desk.editor.value, value);
});

t.test('a picture from anywhere is copied into the case, and found there at once', async (t) => {
  const place = '[[places]]\nname = "A"\nx = 1\nfurniture = [{ kind = "crate" }]\n';
  const { app, desk, folder, path } = await editing(t, place);
  app.services.profile.store('recent-folders').set('.png', dirname(CUSHION));
  app.click(app.find('A', 'item'));
  app.click('Crate');
  app.click('From a file: Own picture');
  app.click(await app.until(/^cushion\.png/), { count: 2 });
  await app.until(() => desk.editor.value.places[0].furniture[0].picture);
  t.equal((await onDisk(app, path)).places[0].furniture[0].picture, 'cushion.png');
  t.same(await readFile(join(folder, 'evidence', 'cushion.png')), await readFile(CUSHION));
  t.ok((await desk.library.list('evidence')).files.includes('cushion.png'));
  t.equal(await desk.file.addPicture(CUSHION), 'cushion (2).png', 'a picture is never overwritten');
});

t.test('a piece is put down, selected, moved and turned with the pointer', async (t) => {
  const { app, desk } = await editing(t, '[[places]]\nname = "A"\n');
  const chair = () => desk.editor.value.places[0].furniture[0];
  app.click(app.find('A', 'item'));
  app.click('Furniture');
  const { x, y } = app.hover('Floor plan');
  app.click({ x, y: y + 40 });
  const placed = chair();
  app.click('Select');
  app.click('Back');
  app.click({ x, y: y + 40 });
  t.equal(desk.editor.at, placed.id);
  app.click('Move');
  app.click({ x: x + 90, y: y + 40 });
  app.click('Rotate');
  t.match(chair(), { id: placed.id, facing: 'west' });
  t.ok(chair().x > placed.x && chair().y < placed.y);
});

t.test('a floor plan that was mistyped in the file can be mended', async (t) => {
  const { app } = await editing(t, '[[places]]\nname = "A"\nheightmap = "00\\n0"\n');
  app.click(app.find('A', 'item'));
  t.ok(app.has(/row 2 has 1 tiles/));
  app.fill('Floor plan', '000');
  t.ok(app.has('Floor plan', 'surface'));
});

t.test('any run of strokes leaves each tile as it was last painted', async (t) => {
  const random = new Random(7);
  const below = (count) => random.between(0, count - 1);
  const painted = new Map();
  let place = BLANK_PLACE;
  for (let stroke = 0; stroke < 400; stroke++) {
    const [at, level, flooring] = [{ x: 1 + below(11), y: below(12) }, below(3), FLOORINGS[below(3)]];
    const erases = below(3) === 0;
    place = erases ? eraseTile(place, at) : layTile(place, at, level, flooring);
    painted.set(`${at.x} ${at.y}`, { at, look: erases ? [] : [level * 4, flooring] });
  }
  const map = new Heightmap(place.heightmap);
  const lookOf = (at) => (map.heightAt(at) === VOID ? [] : [map.heightAt(at), flooringAt(place, at)]);
  t.same(
    [...painted.values()].map(({ at }) => ({ at, look: lookOf(at) })),
    [...painted.values()],
  );
});

t.test('the pages of places fit every window', async (t) => {
  const app = await startApp(t);
  await copyExample(app.services);
  const { desk } = app.services.tabs.active;
  const [, lane] = desk.editor.value.places;
  const [pilfer] = lane.witnesses;
  const tree = lane.furniture.find(({ kind }) => kind === 'tree');
  for (const at of [lane.id, '#investigations', tree.id, pilfer.id, pilfer.answers[0].id, lane.doors[0].id]) {
    desk.editor.go(at);
    t.same(layoutFaults(app), [], at);
  }
  app.click('Lay floor');
  t.same(layoutFaults(app), []);
});
