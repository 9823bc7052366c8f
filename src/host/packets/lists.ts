import type { ServerPacket } from '../../protocol/server-packets.js';
import type { Court } from '../game/court.js';
import { assetUrlFor } from '../transport/addresses.js';
import type { Connection } from '../transport/connection.js';

export const assetsPacket = ({ settings }: Court, { origin }: Connection): ServerPacket => ({
  type: 'ASS',
  url: assetUrlFor(origin, settings),
});

export const charactersPacket = ({ catalog }: Court): ServerPacket => ({
  type: 'SC',
  characters: catalog.characters.map(({ name }) => ({ name, description: '' })),
});

export const areasPacket = ({ areas }: Court): ServerPacket => ({
  type: 'FA',
  areas: areas.map(({ name }) => name),
});

export const musicPacket = ({ catalog }: Court): ServerPacket => ({ type: 'FM', music: catalog.music });
