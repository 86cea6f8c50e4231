import { expect, test } from 'vitest';
import { contentsOf } from '../../src/formats/answer-contents';
import { warningsAgainst } from '../support/work.js';

const page = (text) => `<html><head><meta charset="utf-8"></head><body class="main"><p>${text}</p></body></html>`;
const SHOP = page('Your basket holds three items, ready for checkout');
const PLACEHOLDER = page('We are making things better and will be back soon');
const bytesOf = (text) => Buffer.from(text).toString('latin1');
const answering = (...bodies) => ({
  requests: 200,
  contents: contentsOf(
    bodies.flatMap((each) => (Array.isArray(each) ? Array(each[1]).fill(each[0]) : [each])).map((body) => ({ body })),
  ),
});

test.each([
  ['a placeholder', [[SHOP, 4]], [[PLACEHOLDER, 4]], '100%'],
  ['some placeholders', [[SHOP, 200]], [...Array(160).fill(SHOP), [PLACEHOLDER, 40]], '20%'],
  ['JSON in place of text', ['name,price,stock'], ['{"wait": 1}'], '100%'],
  ['a placeholder in another script', [bytesOf('Ваша корзина готова')], [bytesOf('Сайт скоро вернётся')], '100%'],
  ['a reworded page', [[SHOP, 200]], [[SHOP.replace('basket holds', 'cart has'), 200]]],
  ['other markup', [[SHOP, 200]], [['<main>Your basket holds three items, ready for checkout</main>', 200]]],
  ['the name of the gate', [['cache off', 200]], [['with pool', 200]]],
  ['other ids', ['ab1def2abc3fed 9f8eab7cde6'], ['0c1bad2cab3dad 1e2fee3bee4']],
  ['an image that is packed otherwise', ['PNG\0abc def ghi jkl'], ['PNG\0mno pqr stu vwx']],
])('a candidate that answers with %s', (_, usual, own, share) => {
  const change = answering(...own);
  expect(warningsAgainst(answering(...usual), ...(share ? [{}, change, {}] : [change, change, change]))).toEqual(
    share ? [expect.stringContaining(`${share} of the answers lacking most of the usual words`)] : [],
  );
});
