import { expect, test } from 'vitest';
import { percent } from '../../src/words';

test('a share is 100% only if next to nothing is left', () => {
  expect([0.997, 0.99999, 0.993].map(percent)).toEqual(['99.7%', '100%', '99%']);
});
