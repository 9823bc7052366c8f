import t from 'tap';
import { FloorModel } from '#assize/screens/panels/floor/floor-model';
import { RoomView } from '#assize/screens/panels/floor/room-view';
import { Rank, Scene } from '#assize/screens/panels/floor/scene';
import { Rig } from '../../../support/room.js';

function view(rig) {
  const model = new FloorModel();
  rig.room.watch(0, (json) => model.receive(json, 0));
  const room = new RoomView(new Scene(model.mirror), model);
  room.update(0);
  const { scene, surfaces } = room;
  const orders = (kind) => {
    const item = rig.item(kind);
    return scene.piecesOf(item, item, surfaces).map((piece) => piece.order);
  };
  const ground = (x, y) => scene.shell.find(({ tile }) => tile?.x === x && tile.y === y).order;
  return { scene, orders, ground, figures: room.figures };
}

const ascending = (orders) => orders.every((order, index) => index === 0 || order > orders[index - 1]);

t.test('a sitter is between the seat and a backrest that faces away', async (t) => {
  const rig = new Rig({ furniture: [{ kind: 'pew', x: 2, y: 2, facing: 'north' }] }).enter(0).walk(0, 2, 2);
  const { orders, figures } = view(rig);
  const [seat, , backrest] = orders('pew');
  t.ok(ascending([seat, figures[0].order, backrest]));
});

t.test('each tile of a long piece follows its own ground, and what is stacked follows it', async (t) => {
  const furniture = [
    { kind: 'desk', x: 1, y: 0 },
    { kind: 'books', x: 1, y: 0 },
  ];
  const { orders, ground } = view(new Rig({ heightmap: '011', furniture }).enter(0));
  const [first, second] = orders('desk');
  t.ok(ascending([ground(1, 0), first, ...orders('books'), ground(2, 0), second]));
});

t.test('a walker stays over the ground it crosses and behind what it passes', async (t) => {
  const furniture = [
    { kind: 'column', x: 1, y: 2 },
    { kind: 'plant', x: 2, y: 0 },
  ];
  const { scene, orders, ground } = view(new Rig({ heightmap: '011\n111\n111', furniture }).enter(0));
  for (const x of [1.1, 1.5, 1.9]) {
    const walker = scene.orderOf({ x, y: 1, z: 4 }, Rank.walker);
    t.ok(ascending([...orders('plant'), ground(2, 1), walker, ...orders('column')]), `at x = ${x}`);
  }
});

t.test('a rider is painted over its mount', async (t) => {
  const pets = [{ name: 'H', species: 'horse', x: 1, y: 1, saddle: true, public_ride: true }];
  const rig = new Rig({ pets }).enter(0);
  const { figures } = view(rig.ask(0, { type: 'ride', pet: rig.unit('H').key }));
  t.same(
    figures.map(({ unit }) => [unit.kind, unit.x]),
    [
      ['pet', 1],
      ['player', 1],
    ],
  );
});
