import t from 'tap';
import { benchClients } from '../../bench/client/bench.js';
import { SOAK } from '../../bench/client/real-scenes.js';
import { LONG } from './support.js';

const skip = !LONG && 'only in npm run bad-day';

t.test(
  'memory is level through an hour of large sprites, in a real window at 1920 × 1080',
  { skip },
  async (t) => {
    const { assize } = await benchClients({
      quick: true,
      names: ['soak'],
      sizes: { soakLines: 720 },
      onProgress() {},
    });
    t.equal(assize.soakLost, 0);
    t.ok(assize.soakMiB <= SOAK.peakMiB, `peak: ${Math.round(assize.soakMiB)} MiB`);
    t.ok(assize.soakGrowthMiB <= SOAK.growthMiB, `growth: ${Math.round(assize.soakGrowthMiB)} MiB`);
  },
);
