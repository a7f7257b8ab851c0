import fc from 'fast-check';
import { expect, test } from 'vitest';
import { html } from './html.ts';

test('no text can open a tag or leave an attribute, and none of it is lost', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...`<>"'&#;a3\\`) }), (text) => {
      const { markup } = html`${text}`;
      expect(markup).not.toMatch(/[<>"']/);
      expect(markup.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))).toBe(text);
    }),
  );
});

test('markup made by the template is not escaped again', () => {
  expect(html`<b>${[html`<i>${'&'}</i>`]}</b>`.markup).toBe('<b><i>&#38;</i></b>');
});
