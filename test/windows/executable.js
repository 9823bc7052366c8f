import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { NtExecutable, NtExecutableResource, Resource } from 'resedit';
import sharp from 'sharp';
import { VERSION } from '#assize/host/version';
import { walnutPixels } from '../package/support.js';
import { until } from '../support/until.js';
import { mingw, standIn } from './addons.js';
import { openPractice } from './window.js';
import { CACHE, NODE, PROJECT, onLinux, scratchOn } from './wine.js';

export async function proveExecutable(t, wine) {
  const folder = scratchOn(t);
  const [assize, shell] = [`${folder}\\assize.exe`, `${folder}\\shell.exe`];
  await wine.run(NODE, 'packaging/package.js', folder);
  await mingw('gcc-posix', ['-municode', '-mwindows', standIn('shell.c'), '-o', onLinux(shell)]);
  t.teardown(() => rmSync(onLinux(`${CACHE}\\app`), { recursive: true, force: true }));
  const alone = wine.with({ NODE_PATH: '', WINEPATH: '' });
  const inside = (name) => `${folder}\\${name}`;

  await t.test(
    'it is a windowed program, with our name, version and icon and no broken signature',
    async (t) => {
      const program = NtExecutable.from(readFileSync(onLinux(assize)));
      t.equal(program.newHeader.optionalHeader.subsystem, 2);
      const { entries } = NtExecutableResource.from(program);
      const [info] = Resource.VersionInfo.fromEntries(entries);
      const strings = info.getStringValues(info.getAllLanguagesForStringValues()[0]);
      t.match(strings, { ProductName: 'Assize', FileDescription: 'Assize', ProductVersion: VERSION });
      const largest = Resource.IconGroupEntry.fromEntries(entries)[0].getIconItemsFromEntries(entries).at(-1);
      const ours = sharp(onLinux(`${PROJECT}\\native-assets\\icon.svg`)).resize(256, 256);
      const [found, wanted] = await Promise.all([
        sharp(Buffer.from(largest.bin)).stats(),
        sharp(await ours.png().toBuffer()).stats(),
      ]);
      t.same(found.dominant, wanted.dominant);
    },
  );

  await t.test('it prints to a file, and to the console that it is run from', async (t) => {
    t.equal((await alone.run(assize, '--version')).trim(), VERSION);
    await alone.run(shell, 'console', inside('screen.txt'), `"${assize}" --version`);
    t.equal(readFileSync(onLinux(inside('screen.txt')), 'utf16le').trim(), VERSION);
  });

  await t.test('from Explorer, it shows the error that ends it', async (t) => {
    const { ended } = alone.start([shell, 'explorer', inside('box.txt'), `"${assize}" check nowhere`]);
    t.match(await ended, { code: 1 });
    t.match(readFileSync(onLinux(inside('box.txt')), 'utf16le'), 'nowhere cannot be checked');
  });

  await t.test('it hosts', async (t) => {
    const host = alone.start([assize, 'host', '--port', '0', '--profile', folder]);
    t.teardown(() => host.child.kill('SIGKILL'));
    await until(() => host.output().includes('ws://') || host.child.exitCode !== null);
    const response = await fetch(
      `http://${/ws:\/\/(\S+)/.exec(host.output())[1]}/base/characters/vesper/char.ini`,
    );
    t.match(await response.text(), /\[emotions\]/i);
  });

  await t.test('it exports a picture', async (t) => {
    copyFileSync(onLinux(`${PROJECT}\\native-assets\\practice\\trial.demo`), onLinux(inside('trial.demo')));
    await alone.run(
      assize,
      'export',
      inside('trial.demo'),
      '-o',
      inside('año.png'),
      '--at',
      '3000',
      '--profile',
      folder,
    );
    t.ok(
      walnutPixels(
        await sharp(onLinux(inside('año.png')))
          .removeAlpha()
          .raw()
          .toBuffer(),
      ) > 20_000,
    );
  });

  await t.test('it plays', async (t) => {
    const { say, quit } = await openPractice(t, alone, [assize]);
    await say('The defence is ready');
    await quit();
  });
}
