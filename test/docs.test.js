import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import t from 'tap';

const root = fileURLToPath(new URL('..', import.meta.url));
const filesIn = (folder) => readdirSync(join(root, folder)).map((name) => join(root, folder, name));
const isPage = (path) => path.endsWith('.md');
const manual = filesIn('docs').filter(isPage);
const pages = [...filesIn('.').filter(isPage), ...manual];

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');

/** As GitHub makes them from the headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g)].map(([written, path, anchor]) => ({
    where: `${relative(root, page)}: ${written}`,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

const leftOut = (files, links) => files.filter((file) => !links.some(({ target }) => target === file));

t.test('every link leads to a file, and to a heading that it has', async (t) => {
  const broken = pages
    .flatMap(linksOf)
    .filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)))
    .map(({ where }) => where);
  t.same(broken, []);
});

t.test('the README lists every page, and every picture is shown', async (t) => {
  t.same(leftOut(manual, linksOf(join(root, 'README.md'))), []);
  t.same(leftOut(filesIn('docs/images'), pages.flatMap(linksOf)), []);
});
