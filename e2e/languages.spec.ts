import { LANGUAGE_FACTS, toMessageId } from '../domain/src/locales.ts';
import { LANGUAGES } from '../domain/src/messages.ts';
import { extractMessages } from '../scripts/lib/po-files.js';
import { axeFindings, expect, test } from './support/fixtures.ts';
import { addOffers, openInAllLanguages, speak, walkScreens } from './support/languages.ts';
import { hold, openOffice, press, screen, toast } from './support/office.ts';
import { expectSound } from './support/sound.ts';
import { addFromCard, button, card, link, main } from './support/steps.ts';

for (const language of LANGUAGES)
  test(`goat is cut, ordered for pickup and changed, in ${LANGUAGE_FACTS[language].english} @phone`, async ({
    page,
    shop,
  }) => {
    const say = await speak(language);
    const isSound = () => expectSound(page, page.url());
    await openInAllLanguages(page, shop);
    await page.goto(`/productpage/${(await shop.product('Goat')).id}?lang=${language}`);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await expect(page.locator('html')).toHaveAttribute(
      'dir',
      LANGUAGE_FACTS[language].isRtl ? 'rtl' : 'ltr',
    );
    await page.getByRole('radio', { name: 'Boneless' }).check();
    await isSound();
    await button(page, say('Add to Cart')).first().click();

    await page.goto('/checkout');
    await page.getByRole('radio', { name: say('I will pick it up') }).check();
    await page.getByLabel(say('Full Name')).fill('Sample Shopper');
    await page.getByLabel(say('Phone Number')).fill('٤١٦-٥٥٥-۰۱۴۲');
    await page.getByLabel(say('Email Address')).fill('shopper@example.com');
    await isSound();
    await button(page, say('Place Order')).click();
    await link(page, say('View your order')).click();

    await button(page, say('Change items')).click();
    await button(page, say('Increase quantity of {name}', { name: 'Goat' })).click();
    await isSound();
    await button(page, say('Save changes')).click();
    await expect(button(page, say('Change items'))).toBeEnabled();
    expect(await shop.asOwner('GET', '/orders/1/')).toMatchObject({
      language,
      fulfilment: 'pickup',
      dial: ['+14165550142'],
      items: [
        {
          quantity: 2,
          choices: expect.arrayContaining([expect.objectContaining({ name: 'Boneless' })]),
        },
      ],
    });
    const subject = say('Your {shop} order #{id}', { shop: 'Asswad Grocery', id: 1 });
    await expect
      .poll(() => shop.mail.map((each) => each.subject), { timeout: 30_000 })
      .toContain(subject);
  });

/** Longer by a third, and without a letter of English. */
const toPseudo = (text: string) =>
  text.replace(/\{\w+\}|<\/?\w+>|[a-z]+/gi, (word) =>
    /^\w/.test(word)
      ? (word + word.slice(0, word.length / 3)).replace(/./g, (letter) =>
          String.fromCharCode(0xe0 + (letter.charCodeAt(0) % 22)),
        )
      : word,
  );

test('a pseudo-language finds no English and no overflow on any screen at 320 px @phone', async ({
  page,
  shop,
  allowInConsole,
}) => {
  test.slow();
  allowInConsole(/status of 400/);
  await page.setViewportSize({ width: 320, height: 640 });
  await openInAllLanguages(page, shop);
  await addOffers(shop);
  // It stands in for Arabic, so that dates and the server's words have no Latin letters either.
  const messages = Object.fromEntries(
    extractMessages().map(({ text, plural }) => [toMessageId(text), toPseudo(plural ?? text)]),
  );
  await page.route(/languages\/ar-/, (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `export default ${JSON.stringify(messages)}`,
    }),
  );
  for (
    let texts;
    (texts = await shop.asOwner('GET', '/translations/?language=ar&is_missing=true&range=[0,199]'))
      .length > 0;
  ) {
    const changes = texts.map(({ id, english }: any) => ({ id, text: toPseudo(english) }));
    expect(
      (await shop.asOwner('PATCH', '/translations/', { language: 'ar', changes })).skipped,
    ).toEqual([]);
  }

  // Names, addresses and codes, which are the same in every language.
  const SAME =
    /Asswad Grocery|English|Français|\S+@\S+|[Ss]ample[^\n]*|shopper|bananas x2|zzz|Instagram|Facebook|WhatsApp|Interac|ORDER-1|[GQ]ST/g;
  await walkScreens(page, shop, 'ar', toPseudo, async (name) => {
    const { width, texts } = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      texts: [
        document.title,
        document.querySelector('meta[name=description]')?.getAttribute('content'),
        ...[...document.querySelectorAll('#root *, dialog *')].flatMap((each) => [
          ...[...each.childNodes]
            .filter((node) => node.nodeType === Node.TEXT_NODE && each.tagName !== 'SCRIPT')
            .map((node) => node.textContent),
          ...['aria-label', 'alt', 'placeholder', 'title'].map((attribute) =>
            each.getAttribute(attribute),
          ),
        ]),
      ],
    }));
    expect.soft(width, `width of ${name}`).toBe(320);
    expect
      .soft(
        [...new Set(texts.filter((text) => /[a-z]{3}/i.test((text ?? '').replace(SAME, ''))))],
        `English on ${name}`,
      )
      .toEqual([]);
  });
});

test.describe(() => {
  test.use({ locale: 'fr-CA' });

  test('a French browser gets English until French is on, and a switch keeps the cart and what was typed @phone', async ({
    page,
    shop,
  }) => {
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(request.url()));
    await page.goto('/shop');
    await addFromCard(page, 'Bananas');
    await expect(page.getByRole('link', { name: 'Français' })).toHaveCount(0);
    expect(fetched.filter((url) => url.includes('/languages/'))).toEqual([]);

    await shop.asOwner('PATCH', '/api/settings/', { languages: ['en', 'fr', 'ur'] });
    await shop.asOwner('PATCH', `/product/products/${(await shop.product('Bananas')).id}/`, {
      translations: { ur: { name: 'کیلے' } },
    });
    await page.goto('/checkout');
    await page.getByLabel('Nom complet').fill('Sample Shopper');
    await page.getByRole('link', { name: 'اردو' }).click();
    await expect(page.getByLabel('پورا نام')).toHaveValue('Sample Shopper');
    await expect(main(page)).toContainText('کیلے');
    await page.goto('/shop');
    await expect(card(page, 'کیلے')).toBeVisible();
    await expect(page.locator('link[hreflang]')).toHaveCount(3);
  });
});

test('the owner turns Urdu on, and translates what is missing @desktop', async ({ page, shop }) => {
  await openOffice(page, shop, '/settings/languages');
  await page.getByLabel('Urdu').check();
  await press(page, 'Save');
  await link(page, 'Translate the products').click();
  const bananas = page.getByLabel('Bananas', { exact: true });
  await bananas.waitFor();
  // What is typed while a search is on its way keeps its box.
  const release = await hold(page, 'GET', /^\/translations\/$/);
  const searching = page.waitForRequest(/q=bananas/);
  await page.getByLabel('Search', { exact: true }).fill('bananas');
  await searching;
  await bananas.fill('کیلے');
  release();
  await expect(screen(page)).toContainText('of 2 texts');
  await expect(bananas).toBeFocused();
  expect(await axeFindings(page)).toEqual([]);
  await press(page, 'Save 1 translation');
  await expect(toast(page)).toHaveText('1 translation saved.');
  await expect(bananas).toHaveCount(0);

  const buffer = Buffer.from('English,Urdu\nGarlic,لہسن\nUnicorn,x');
  await page
    .getByLabel('File of translations')
    .setInputFiles({ name: 'texts.csv', mimeType: 'text/csv', buffer });
  await expect(screen(page)).toContainText('Row 3: the shop has no text');
  expect((await shop.product('Garlic')).translations).toEqual({ ur: { name: 'لہسن' } });
});
