import { spawnSync } from 'node:child_process';
import t from 'tap';

t.test('this Node knows every flag that a window sets', async (t) => {
  const script = `(await import('${import.meta.resolve('#assize/cli/tune-engine')}')).tuneEngine()`;
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script]);
  t.same([status, String(stderr)], [0, '']);
});
