import * as v from 'valibot';
import { messageOf } from '../../common/errors.js';
import { splitLines } from '../../content/ini.js';
import { SETTINGS_FILE } from '../../host/config/settings.js';
import { parseToml } from '../../host/config/toml.js';
import type { Inspection } from './inspection.js';

const AREAS = v.object({
  areas: v.optional(v.array(v.object({ name: v.string(), background: v.optional(v.string()) })), []),
});

/** Checks that the areas of a host's settings name backgrounds that exist. */
export async function checkAreas(inspection: Inspection): Promise<void> {
  const { pack, findings } = inspection;
  const file = pack.files.get(SETTINGS_FILE);
  const text = file && (await inspection.readText(file));
  if (!file || text === undefined) return;
  let areas: v.InferOutput<typeof AREAS>['areas'];
  try {
    ({ areas } = v.parse(AREAS, parseToml(text, SETTINGS_FILE)));
  } catch (error) {
    findings.add('error', 'bad-file', { file: file.shown }, `cannot be read: ${messageOf(error)}`);
    return;
  }
  for (const { name, background } of areas) {
    if (background === undefined || (await pack.reaches(`background/${background}`))) continue;
    const index = splitLines(text).findIndex(
      (line) => /^[^#]*background\s*=/i.test(line) && line.includes(background),
    );
    const place = { file: file.shown, line: index < 0 ? undefined : index + 1 };
    findings.add(
      'warning',
      'missing-image',
      place,
      `the background "${background}" of ${name} is not in the base`,
    );
  }
}
