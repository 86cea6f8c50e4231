import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findLimit } from '../../src/drivers/capacity/search';

test('the search ends within 3% below any limit, even if one step fails for no reason', () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 50, max: 1999 }),
      fc.double({ min: 1.6, max: 2, noNaN: true }),
      fc.nat(12),
      async (limit, factor, unlucky) => {
        let steps = 0;
        const tryRate = async (rate) => ({ rate, failure: steps++ === unlucky || rate > limit ? 'slow' : undefined });
        const { held, failed } = await findLimit([50, 2000], factor, tryRate);
        expect([held.rate <= limit, held.rate * 1.03 >= limit, failed.rate > limit, steps < 25]).toEqual([
          true,
          true,
          true,
          true,
        ]);
      },
    ),
  ));
