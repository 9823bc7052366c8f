import t from 'tap';
import { flooringAt } from '#assize/room/decor';
import { parseRoom } from '#assize/room/definition';
import { bustOf } from '#assize/screens/panels/floor/figures';
import { project, tileAt } from '#assize/screens/panels/floor/projection';
import { RoomPreview } from '#assize/screens/panels/floor/room-preview';
import { startKit } from '../../../support/driver.js';
import { flatFloor } from '../../../support/room.js';

t.test('a whole body is cut to its top, and a wide sprite to the middle of its canvas', async (t) => {
  const bust = (x, w, h) => bustOf({ region: { x: 0, y: 0, w, h }, x, width: w, canvasWidth: 1000 });
  t.match(bust(464, 72, 400), { x: 0, y: 0, w: 72, h: 100 });
  t.match(bust(450, 100, 100), { x: 0, w: 100, h: 100 });
  const reaching = bust(400, 600, 100);
  t.equal(Math.round(reaching.x + reaching.w / 2), 100, 'an arm held out does not move the face');
});

t.test('later patches of flooring cover earlier ones', async (t) => {
  const patches = [
    { flooring: 'road', x: 1, y: 0, width: 2, depth: 4 },
    { flooring: ' Grass', x: 2, y: 1 },
  ];
  const room = parseRoom({ heightmap: flatFloor(4), entry: { x: 0, y: 0 }, flooring: 'paving', patches });
  t.same(
    [0, 1, 2, 3].map((x) => flooringAt(room, { x, y: 1 })),
    ['paving', 'road', 'grass', 'paving'],
  );
  t.throws(
    () => parseRoom({ heightmap: '0', entry: { x: 0, y: 0 }, walls: 'straw' }),
    /walls: expected one of/,
  );
});

t.test('a preview picks pieces, and tiles with no floor yet, and shows what does not fit', async (t) => {
  const sound = parseRoom({
    heightmap: flatFloor(3),
    entry: { x: 1, y: 1 },
    furniture: [{ kind: 'safe', x: 2, y: 1 }],
  });
  const room = {
    ...sound,
    furniture: [...sound.furniture, { ...sound.furniture[0], kind: 'car', x: 0, y: 2 }],
  };
  const preview = new RoomPreview({ bust: () => undefined, piece: () => undefined });
  const picked = [];
  const app = await startKit((ui) => {
    const { clicked, tile, piece } = preview.draw(ui, ui.bounds, room, { label: 'Place' });
    if (clicked) picked.push([tile.x, tile.y, piece]);
  });
  app.key('tab', 'right', 'enter', 'right', 'enter');
  t.same(picked, [
    [2, 1, 0],
    [3, 1, undefined],
  ]);
  t.same(tileAt(project({ x: 5.4, y: 2.6, z: 0 })), { x: 5, y: 3 });
});
