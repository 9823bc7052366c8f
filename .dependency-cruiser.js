/** What each folder of src/ may import. app and cli wire everything and may import all. */
const layers = {
  protocol: [],
  content: ['protocol'],
  court: ['protocol', 'content'],
  room: [],
  storage: [],
  ffmpeg: [],
  net: ['protocol'],
  assets: ['content', 'net', 'storage', 'ffmpeg'],
  platform: ['storage'],
  gfx: ['platform'],
  audio: ['platform', 'ffmpeg'],
  ui: ['gfx'],
  screens: ['protocol', 'content', 'court', 'room', 'storage', 'net', 'assets', 'gfx', 'audio', 'ui'],
  host: ['protocol', 'content', 'room', 'storage'],
};

export default {
  forbidden: [
    ...Object.entries(layers).map(([layer, allowed]) => ({
      name: `imports-of-${layer}`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
    })),
    {
      name: 'pure-layers-use-only-pure-packages',
      severity: 'error',
      from: { path: '^src/(protocol|content|court|room)/' },
      to: { pathNot: ['^src/', 'node_modules/(valibot|color-name)/'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
};
