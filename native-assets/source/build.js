// Regenerates the shipped art and sound: node native-assets/source/build.js [part]
const PARTS = {
  cast: './cast/build.js',
  scenes: './scenes/build.js',
  evidence: './evidence.js',
  example: './example/build.js',
  theme: './theme/build.js',
  icon: './icon.js',
  sfx: './sound/sfx.js',
  music: './sound/music.js',
};

const asked = process.argv.slice(2);
const unknown = asked.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) {
  const { build } = await import(PARTS[part]);
  await build();
  console.log(`Built ${part}`);
}
