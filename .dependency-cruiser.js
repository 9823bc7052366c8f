/** What each folder of src/ may import besides common. app and cli wire everything and may import all. */
const layers = {
  common: [],
  protocol: [],
  content: ['protocol'],
  court: ['protocol', 'content'],
  room: [],
  case: ['protocol', 'content', 'room'],
  storage: [],
  ffmpeg: [],
  net: ['protocol'],
  assets: ['content', 'net', 'storage', 'ffmpeg'],
  platform: ['storage'],
  gfx: ['platform'],
  audio: ['platform', 'ffmpeg'],
  ui: ['gfx'],
  client: ['protocol', 'content', 'court', 'room', 'case', 'storage', 'net', 'assets', 'gfx', 'audio'],
  screens: ['protocol', 'content', 'court', 'room', 'case', 'net', 'assets', 'gfx', 'audio', 'ui', 'client'],
  host: ['protocol', 'content', 'room', 'case', 'storage'],
};

/** The parts of screens, each of which may import those before it. */
const screens = ['shared', 'panels', 'pages', 'shell'];

export default {
  forbidden: [
    ...Object.entries(layers).map(([layer, allowed]) => ({
      name: `imports-of-${layer}`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${['common', layer, ...allowed].join('|')})/` },
    })),
    {
      name: 'pure-layers-use-only-pure-packages',
      severity: 'error',
      from: { path: '^src/(common|protocol|content|court|room|case)/' },
      to: { pathNot: ['^src/', 'node_modules/(valibot|color-name|smol-toml)/'] },
    },
    {
      name: 'imports-of-tools',
      severity: 'error',
      from: { path: '^src/tools/' },
      to: { path: '^src/(app/|cli/|screens/(?!shared/))' },
    },
    ...screens.map((part, index) => ({
      name: `imports-of-screens-${part}`,
      severity: 'error',
      from: { path: `^src/screens/${part}/` },
      to: { path: '^src/screens/', pathNot: `^src/screens/(${screens.slice(0, index + 1).join('|')})/` },
    })),
    {
      name: 'a-panel-knows-no-other',
      severity: 'error',
      from: { path: '^src/screens/panels/([^/]+)/' },
      to: { path: '^src/screens/panels/', pathNot: '^src/screens/panels/$1/' },
    },
    {
      name: 'screens-reach-no-file-or-process',
      severity: 'error',
      from: { path: '^src/screens/' },
      to: {
        pathNot: [
          '^src/',
          '^(node:)?(path|url|crypto|timers/promises)$',
          '^node_modules/(@napi-rs/canvas|lru-cache)/',
        ],
      },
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
