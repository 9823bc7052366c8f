// On macOS only an application bundle can have an icon and own a file type.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { root } from './contents.js';

/** An icon file with one picture: `ic09` is a PNG of 512 pixels. */
async function icns() {
  const chunk = (type, body) => {
    const head = Buffer.from(`${type}size`);
    head.writeUInt32BE(head.length + body.length, 4);
    return Buffer.concat([head, body]);
  };
  const png = await sharp(join(root, 'native-assets/icon.svg')).resize(512, 512).png().toBuffer();
  return chunk('icns', chunk('ic09', png));
}

export async function writeMacApp(app, executable, version) {
  const contents = join(app, 'Contents');
  rmSync(app, { recursive: true, force: true });
  for (const folder of ['MacOS', 'Resources']) mkdirSync(join(contents, folder), { recursive: true });
  copyFileSync(executable, join(contents, 'MacOS/assize'));
  writeFileSync(join(contents, 'Resources/assize.icns'), await icns());
  const info = {
    CFBundleName: 'Assize',
    CFBundleIdentifier: 'app.assize.client',
    CFBundlePackageType: 'APPL',
    CFBundleExecutable: 'assize',
    CFBundleIconFile: 'assize',
    CFBundleShortVersionString: version,
    NSHighResolutionCapable: true,
    // The Finder's PATH leaves out the folders where ffmpeg is usually installed.
    LSEnvironment: { PATH: '/opt/homebrew/bin:/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin' },
    // SDL delivers an opened document as a file dropped on the window.
    CFBundleDocumentTypes: [
      {
        CFBundleTypeName: 'Attorney Online demo',
        CFBundleTypeExtensions: ['demo'],
        CFBundleTypeRole: 'Viewer',
      },
    ],
  };
  execFileSync('plutil', ['-convert', 'xml1', '-o', join(contents, 'Info.plist'), '-'], {
    input: JSON.stringify(info),
  });
  execFileSync('codesign', ['--force', '--sign', '-', app]);
}
