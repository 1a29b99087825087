import { expect, test } from '@jest/globals';
import { eld as original } from 'eld/extrasmall';
import fc from 'fast-check';
import { eld as bundled } from '../../dist/core/replies/detector.js';

test('the bundled language detector scores as its package does', () => {
  const sentences = [
    'Your refund is on its way',
    'Ich habe das Geld erstattet',
    'Votre commande a été annulée',
    'Ваш заказ отменён',
    'ご注文はキャンセルされました',
    'length push map',
  ];
  expect(sentences.slice(0, 5).map((text) => bundled.detect(text).language)).toEqual([
    'en',
    'de',
    'fr',
    'ru',
    'ja',
  ]);
  const part = fc.oneof(fc.constantFrom(...sentences), fc.lorem(), fc.string({ unit: 'grapheme' }));
  fc.assert(
    fc.property(fc.array(part, { maxLength: 4 }), (parts) => {
      const text = parts.join(' ');
      expect(bundled.detect(text).getScores()).toEqual(original.detect(text).getScores());
    }),
    { seed: 1, numRuns: 300 },
  );
});
