// `assize bench`: runs the sections asked for and reports them. docs/performance.md gives the method.
import { cpus, loadavg } from 'node:os';
import { inspect } from 'node:util';
import { benchCases } from './cases.js';
import { benchClients, SCENES } from './client/bench.js';
import { benchDemos } from './demos.js';
import { benchHost, lossesIn } from './host/bench.js';
import { failedCounts, formatTable, rowsOf } from './table.js';

const onProgress = (step) => console.error(`Measuring ${step}`);

/** Prints the report, and gives the names of the counts that missed their targets. */
export async function runBench({ sections, quick, json, peer }) {
  const names = SCENES.filter((name) => sections.includes(name));
  const machine = {
    cores: cpus().length,
    arch: process.arch,
    node: process.version,
    loadBefore: loadavg()[0],
  };
  const report = { machine };
  if (names.length > 0)
    report.client = rowsOf(await benchClients({ quick, names, peerCommand: peer, onProgress }));
  for (const [name, bench] of Object.entries({ host: benchHost, demos: benchDemos, cases: benchCases })) {
    if (!sections.includes(name)) continue;
    onProgress(name);
    report[name] = await bench({ quick });
  }
  machine.loadAfter = loadavg()[0];

  const { client = [], ...rest } = report;
  if (json) console.log(JSON.stringify(report, null, 2));
  else
    console.log(
      [client.length > 0 ? formatTable(client) : [], inspect(rest, { depth: null })].flat().join('\n\n'),
    );
  const hostLosses = report.host && lossesIn(report.host) > 0 ? ['Deliveries lost by the host'] : [];
  return [...failedCounts(client).map(({ label }) => label.trim()), ...hostLosses];
}
