import { expect, test } from '@jest/globals';
import { findLinks } from '../../src/common/links.ts';

const RETURNS = 'https://help.shop.example/returns';

test.each([
  [`詳しくは${RETURNS}をご覧ください。`, [RETURNS]],
  [`请访问${RETURNS}，谢谢。`, [RETURNS]],
  [`「${RETURNS}」`, [RETURNS]],
  [`${RETURNS}를 확인하세요`, [RETURNS]],
  [`ดูที่${RETURNS}ค่ะ`, [RETURNS]],
  ['詳しくはhelp.shop.example/returnsをご覧ください', ['help.shop.example/returns']],
  ['https://shop.example/をご覧ください', ['https://shop.example/']],
  ['ご連絡はcare@shop.exampleまで', ['care@shop.example']],
  ['https://shop.example/help/返品をご覧ください', ['https://shop.example/help/返品']],
  ['https://shop.example/rückgabe.', ['https://shop.example/rückgabe']],
])('a link ends where the words begin: %s', (text, links) => {
  expect(findLinks(text).map((link) => link.text)).toEqual(links);
});

test.each([
  'https://shop.example.日本/returns',
  'https://shop.exampleを.com',
  'https://shop.example。elsewhere.com',
  'https://shop.exampleを@elsewhere.com',
  'https://偽shop.example',
  'https://shop.example?q=ひみつ',
])('another script hides no other destination: %s', (text) => {
  expect(findLinks(text).some((link) => link.text !== 'https://shop.example')).toBe(true);
});
