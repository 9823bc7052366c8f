// The client's figures beside their targets. A target that is a count decides the exit code; a time never does.
import { FILM_FRAMES } from './client/marks.js';
import { SOAK } from './client/real-scenes.js';
import { ROUND_TRIP_MS } from './client/steps.js';
import { figure } from './host/measure.js';

const atMost = (limit) => () => ({ text: `≤ ${limit}`, limit });
const timesThat = (factor, whose, key) => (figures) => ({
  text: `≤ ${factor} × ${whose === 'assize' ? 'cold' : whose}`,
  limit: factor * figures[whose]?.[key],
});
const likePeer = (key, factor = 1) => timesThat(factor, 'peer', key);
const everyFrame = () => ({ text: `${FILM_FRAMES}`, limit: FILM_FRAMES, least: true });
const asTallAsPeer = ({ peer }) => ({ text: '≥ 0.98 × peer', limit: 0.98 * peer?.stageHeight, least: true });
const inOneTrip = atMost(ROUND_TRIP_MS + 60);

const ROWS = [
  { key: 'firstMs', label: 'First message of a visit to sprite, ms', targets: [likePeer('firstMs')] },
  { key: 'coldMs', label: 'Cold message to sprite, ms', targets: [inOneTrip, likePeer('coldMs')] },
  { key: 'pairedMs', label: 'Cold paired message, ms', targets: [timesThat(1.1, 'assize', 'coldMs')] },
  { key: 'warmMs', label: 'Warm message to sprite, ms', targets: [likePeer('warmMs')] },
  {
    key: 'speakerRequests',
    label: '  requests for one speaker, cold and warm',
    targets: [atMost(4)],
    count: true,
  },
  { key: 'queueWaitMs', label: 'Queued, unseen speakers: longest extra wait, ms', targets: [atMost(17)] },
  { key: 'lost', label: 'Messages never shown', targets: [atMost(0)], count: true },
  { key: 'iconMs', label: 'Time an icon, HTTP/1.1, ms', targets: [likePeer('iconMs')] },
  { key: 'iconRequests', label: '  icons requested, of 4,000', targets: [atMost(200)], count: true },
  {
    key: 'iconsHttp2Ms',
    label: 'A screenful of icons, HTTP/2, ms',
    targets: [atMost(2 * ROUND_TRIP_MS + 200)],
  },
  { key: 'stallMs', label: 'Longest stall while scrolling them, ms', targets: [atMost(8)] },
  {
    key: 'requests',
    label: 'Requests, real-style trial, no listing',
    targets: [likePeer('requests', 0.75)],
    count: true,
  },
  { key: 'requestsMissed', label: '  answered 404' },
  { key: 'requestsRepeated', label: '  repeated', targets: [atMost(0)], count: true },
  { key: 'realLost', label: '  lines never shown', targets: [atMost(0)], count: true },
  { key: 'realMs', label: 'Unseen real sprite on screen, median, ms', targets: [atMost(ROUND_TRIP_MS + 80)] },
  { key: 'unhintedMs', label: '  with no manifest, HTTP/2' },
  { key: 'listedMs', label: '  with a listing' },
  { key: 'listedHttp2Ms', label: '  with a listing and no manifest, HTTP/2' },
  {
    key: 'emoteRequests',
    label: "A known character's new emote, no manifest: requests",
    targets: [atMost(3)],
    count: true,
  },
  { key: 'emoteTrips', label: '  round trips', targets: [atMost(1)], count: true },
  { key: 'listedMisses', label: 'With a listing: sprites answered 404', targets: [atMost(0)], count: true },
  { key: 'filmFrames', label: 'Frames shown of a 60-frame sprite', targets: [everyFrame], count: true },
  { key: 'filmFirstPass', label: '  in its first pass', targets: [everyFrame] },
  { key: 'filmErrorMs', label: '  off their times, 95th percentile, ms', targets: [atMost(17)] },
  { key: 'trialCpu', label: 'CPU over the trial, % of a core', targets: [likePeer('trialCpu', 0.25)] },
  { key: 'stageHeight', label: '  height of the stage, pixels', targets: [asTallAsPeer] },
  { key: 'trialFrames', label: '  frames presented' },
  { key: 'idleFrames', label: 'Idle: frames', targets: [atMost(0)], count: true },
  { key: 'idleCpu', label: 'Idle: CPU over the worst 40 s, % of a core', targets: [atMost(0.25)] },
  { key: 'keyMs', label: 'First key after idling to screen, ms', targets: [atMost(60)] },
  { key: 'scriptMedianMs', label: 'Script time a frame, median, ms', targets: [atMost(1)] },
  { key: 'scriptP99Ms', label: 'Script time a frame, 99th percentile, ms', targets: [atMost(2.5)] },
  { key: 'pauseMs', label: 'Longest collection pause, ms', targets: [atMost(5)] },
  { key: 'drawCalls', label: 'Most draw calls in a frame', targets: [atMost(16)], count: true },
  { key: 'launchMs', label: 'Launch to first picture, ms', targets: [timesThat(1.5, 'bare', 'launchMs')] },
  { key: 'launchMiB', label: 'Peak resident at launch, MiB' },
  { key: 'stillMiB', label: 'Resident in a still courtroom, MiB', targets: [aboveBare(100)] },
  { key: 'trialMiB', label: 'Peak resident in the trial, MiB', targets: [aboveBare(180)] },
  {
    key: 'soakMiB',
    label: 'Peak resident, large sprites at 1920 × 1080, MiB',
    targets: [atMost(SOAK.peakMiB)],
  },
  { key: 'soakGrowthMiB', label: '  growth over the second half', targets: [atMost(SOAK.growthMiB)] },
  { key: 'soakLost', label: '  lines never shown', targets: [atMost(0)], count: true },
];

function aboveBare(MiB) {
  return ({ bare }) => ({ text: `≤ bare + ${MiB}`, limit: bare.launchMiB + MiB });
}

/** One row for each figure that was taken. `met` is null where there is no target to judge by. */
export function rowsOf(figures) {
  return ROWS.filter(({ key }) => key in (figures.assize ?? {})).map(
    ({ key, label, targets = [], count = false }) => {
      const [assize, peer, bare] = ['assize', 'peer', 'bare'].map((whose) => figures[whose]?.[key]);
      const judged = targets.map((target) => target(figures)).filter(({ limit }) => !Number.isNaN(limit));
      const meets = ({ limit, least }) => (least ? assize >= limit : assize <= limit);
      const rounded = (value) => (Number.isInteger(value) ? value : figure(value));
      return {
        key,
        label,
        assize: rounded(assize),
        peer: rounded(peer),
        bare: rounded(bare),
        ratio: figure(assize / (bare ?? peer)),
        target: judged.map(({ text }) => text).join(', '),
        met: judged.length > 0 ? judged.every(meets) : null,
        count,
      };
    },
  );
}

export const failedCounts = (rows) => rows.filter(({ count, met }) => count && met === false);

export function formatTable(rows) {
  const verdict = ({ met }) => (met === null ? '' : met ? 'met' : 'MISSED');
  const lines = [
    ['Measure', 'Assize', 'Peer', 'Bare', 'Ratio', 'Target', ''],
    ...rows.map((row) => [
      row.label,
      row.assize ?? 'none',
      row.peer,
      row.bare,
      row.ratio,
      row.target,
      verdict(row),
    ]),
  ].map((cells) => cells.map((cell) => String(cell ?? '')));
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const pad = (cell, column) =>
    column > 0 && column < 5 ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return lines.map((cells) => cells.map(pad).join('  ').trimEnd()).join('\n');
}
