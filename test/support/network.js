import { readBody } from '#assize/net/http-body';

/** Fetches a small file through a Network, and rejects unless it is there. */
export async function getText(network, url, options) {
  const response = await network.get(url, options);
  const text = new TextDecoder().decode(await readBody(response, 1000));
  if (response.status !== 200) throw new Error(`the server answered ${response.status}`);
  return text;
}
