import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import t from 'tap';

const script = `
  const { program } = await import(${JSON.stringify(import.meta.resolve('commander'))});
  const { addDoctorCommand } = await import(${JSON.stringify(import.meta.resolve('#assize/cli/doctor'))});
  addDoctorCommand(program);
  await program.parseAsync(['doctor'], { from: 'user' });`;

const doctor = (env) =>
  spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    env: { ...process.env, DISPLAY: '', SDL_AUDIODRIVER: 'none', ...env },
    encoding: 'utf8',
  });

t.test('a set-up machine passes, even without sound', async (t) => {
  const { status, stdout } = doctor({});
  t.equal(status, 0);
  t.match(stdout, /^ok +@kmamal\/gl +9\.1\.0/m);
  t.match(stdout, /^absent +Sound/m);
});

t.test(
  'a bare machine is told how to mend it, and is left alone',
  { skip: process.platform !== 'linux' },
  async (t) => {
    const cache = t.testdir();
    const { status, stdout } = doctor({ XDG_CACHE_HOME: cache, PATH: cache });
    t.equal(status, 1);
    t.match(stdout, /^missing +@kmamal\/sdl .*\n +to mend: assize doctor --fix$/m);
    t.match(stdout, /^absent +ffmpeg +needed for video export\n +to mend: install ffmpeg/m);
    t.same(readdirSync(cache), []);
  },
);
