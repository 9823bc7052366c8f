// Makes Node for Windows into Assize: its name, version and icon, no console of its own, and the launcher.
import { join } from 'node:path';
import { Data, NtExecutable, NtExecutableResource, Resource } from 'resedit';
import sharp from 'sharp';
import { root } from './contents.js';

const ICON_SIDES = [16, 24, 32, 48, 64, 256];
const RAW_DATA = 10;
const WINDOWED_SUBSYSTEM = 2;

async function icon(side) {
  const png = await sharp(join(root, 'native-assets/icon.svg')).resize(side, side).png().toBuffer();
  return Data.RawIconItem.from(png, side, side, 32);
}

/** Node's signature would no longer hold, so it is left out. */
export async function windowsProgram(node, version, name, blob) {
  const program = NtExecutable.from(node, { ignoreCert: true });
  const resources = NtExecutableResource.from(program);
  const { entries } = resources;

  const [{ id, lang }] = Resource.IconGroupEntry.fromEntries(entries);
  Resource.IconGroupEntry.replaceIconsForResource(entries, id, lang, await Promise.all(ICON_SIDES.map(icon)));

  const [info] = Resource.VersionInfo.fromEntries(entries);
  const [language] = info.getAllLanguagesForStringValues();
  info.setFileVersion(version, language.lang);
  info.setProductVersion(version, language.lang);
  info.setStringValues(language, {
    CompanyName: '',
    FileDescription: 'Assize',
    FileVersion: version,
    InternalName: 'assize',
    LegalCopyright: 'MIT licence. For what it carries, run: assize licences',
    OriginalFilename: 'assize.exe',
    ProductName: 'Assize',
    ProductVersion: version,
  });
  info.outputToResourceEntries(entries);

  entries.push({ type: RAW_DATA, id: name, lang: 0, codepage: 0, bin: new Uint8Array(blob).buffer });
  resources.outputResource(program);
  program.newHeader.optionalHeader.subsystem = WINDOWED_SUBSYSTEM;
  return Buffer.from(program.generate());
}
