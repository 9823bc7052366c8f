// Reads the folder listings of web servers: the HTML of nginx and Apache, and the JSON of nginx and Caddy.

const TITLE = /<title>\s*(Index of|Directory listing for) \//i;
const LINK = /<a\s[^>]*?href="(?:\.\/)?([^"/?#]+\/?)"/gi;
/** One segment, which cannot lead out of the folder. */
const INSIDE = /^(?!\s*\.{1,2}\s*\/?$)[^/\\\p{Cc}]+\/?$/u;

function decoded(link: string): string[] {
  try {
    return [decodeURIComponent(link.replaceAll('&amp;', '&'))];
  } catch {
    // A name that is not UTF-8 is one that no packet can spell.
    return [];
  }
}

function namesInJson(text: string): string[] | undefined {
  try {
    return (JSON.parse(text) as { name: string; type?: string; is_dir?: boolean }[]).map((entry) =>
      entry.name.replace(/\/?$/, entry.type === 'directory' || entry.is_dir === true ? '/' : ''),
    );
  } catch {
    return undefined;
  }
}

/** The names in a folder, those of folders ending in a slash. Undefined for any other page, such as a login. */
export function parseFolderListing(text: string): string[] | undefined {
  const names = TITLE.test(text)
    ? [...text.matchAll(LINK)].flatMap(([, link = '']) => decoded(link))
    : namesInJson(text);
  return names && [...new Set(names)].filter((name) => INSIDE.test(name));
}
