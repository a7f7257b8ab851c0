import type { Page } from '@playwright/test';
import { axeFindings, expect, test } from './support/fixtures.ts';
import { choose, cut, dialog, field, openOffice, panel, press } from './support/office.ts';
import {
  bar,
  button,
  card,
  chooseFromAccountMenu,
  heading,
  link,
  logInAsCustomer,
  main,
  orderThroughApi,
  searchInBar,
} from './support/steps.ts';

const PRODUCTS = /\/product\/products\/$/;
const options = (page: Page) => page.getByRole('listbox').getByRole('option');

test('the bar suggests by keyboard and touch, drops stale answers, and reports a miss once', async ({
  page,
  isMobile,
  allowInConsole,
}) => {
  allowInConsole(/Failed to load resource/);
  const reports: string[] = [];
  page.on('request', (request) => {
    if (request.method() === 'POST') reports.push(request.postDataJSON().q);
  });
  await page.goto('/about');
  const box = await searchInBar(page, 'basmti');
  await expect(options(page)).toHaveText([/^Basmati RiceRice/, /See all results/]);
  await expect(options(page).locator('img')).toBeVisible();
  await expect(bar(page).getByRole('status')).toHaveText('1 product found');
  await box.press('ArrowUp');
  await expect(options(page).last()).toHaveAttribute('aria-selected', 'true');
  expect(await axeFindings(page)).toEqual([]);
  await box.press('Escape');
  await expect(box).toHaveAttribute('aria-expanded', 'false');
  await box.press('Escape');
  await expect(isMobile ? button(page, 'Find a product') : box).toBeFocused();

  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(/lamb/, (route) => held.then(() => route.continue()));
  await Promise.all([page.waitForRequest(/lamb/), searchInBar(page, 'lamb')]);
  await box.fill('mangos');
  await expect(options(page).first()).toContainText('Mango');
  release();
  await (await page.waitForResponse(/lamb/)).finished();
  await box.press('ArrowDown');
  await box.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Mango');
  await expect(main(page)).toBeFocused();

  const mend = await cut(page, 'GET', PRODUCTS);
  await searchInBar(page, 'chicken');
  await expect(bar(page).getByRole('status')).toHaveText('Suggestions did not load.');
  await mend();
  await box.fill('naan');
  await options(page).getByText('See all results').click();
  await expect(page).toHaveURL('/shop?q=naan');
  await expect(page.getByRole('search').locator('input')).toHaveValue('naan');

  await link(page, 'Halal Meat').click();
  await expect(heading(page, 'No products found matching your criteria.')).toBeVisible();
  await page.getByRole('searchbox').press('Enter');
  await searchInBar(page, 'vegemite');
  await expect(bar(page)).toContainText('Nothing found for “vegemite”');
  await expect.poll(() => reports).toEqual(['vegemite']);
  await box.press('Enter');
  await expect(page.getByRole('searchbox')).toHaveValue('vegemite');
  await page.getByRole('searchbox').fill('quinoa');
  await page.getByRole('searchbox').press('Enter');
  await expect.poll(() => reports).toEqual(['vegemite', 'quinoa']);
});

test('a customer has their usuals on the home page, until they log out @phone', async ({
  page,
  shop,
}) => {
  const token = await logInAsCustomer(page, shop);
  await orderThroughApi(shop, { Bananas: 1, 'Kent Mangoes': 1 }, token);
  await orderThroughApi(shop, { Bananas: 1 }, token);
  await page.reload();
  const usuals = page.locator('section', { has: heading(page, 'Your usuals') });
  await expect(usuals.getByRole('heading', { level: 3 })).toHaveText(['Bananas', 'Kent Mangoes']);
  await expect(card(page, 'Kent Mangoes')).toHaveCount(2);
  expect(await axeFindings(page)).toEqual([]);
  await chooseFromAccountMenu(page, 'Logout');
  await expect(usuals).toBeHidden();
});

test('staff turn missed searches into synonyms and products, and edit the synonyms @phone', async ({
  page,
  shop,
  allowInConsole,
}) => {
  allowInConsole(/status of 400/);
  for (const q of ['vegemite', 'zarda', 'zarda', 'quinoa'])
    await shop.asGuest('POST', '/product/missed-searches/', { q });
  await openOffice(page, shop, '/search');
  const missed = panel(page, 'Searched for, not found').getByRole('listitem');
  const trial = panel(page, 'Try a search');
  await expect(missed).toHaveText([/zarda2 times/, /quinoa/, /vegemite/]);
  await trial.getByRole('searchbox').fill('zarda');
  await expect(trial.getByRole('status')).toHaveText('0 products found');
  expect(await axeFindings(page)).toEqual([]);

  await press(missed.first(), 'Add as synonym');
  await choose(page, dialog(page).getByRole('combobox'), 'basmati', 'basm');
  await press(dialog(page), 'Save');
  await expect(trial.getByRole('link')).toHaveText([/Basmati Rice/]);
  await press(missed.filter({ hasText: 'vegemite' }), 'Dismiss');
  await expect(missed).toHaveText([/quinoa/]);

  const synonyms = panel(page, 'Synonyms');
  await synonyms.getByRole('button', { name: 'Go to page 2' }).click();
  await expect(synonyms.getByRole('status')).toContainText('Showing 11 to 20');
  await synonyms.getByRole('searchbox').fill('zard');
  await press(synonyms, 'Edit zarda, basmati');
  await field(dialog(page), 'Words that mean the same').fill('zarda, Zarda');
  await press(dialog(page), 'Save');
  await expect(dialog(page)).toContainText('Give at least two different words.');
  await field(dialog(page), 'Words that mean the same').fill('zarda, naan');
  await press(dialog(page), 'Save');
  await expect(trial.getByRole('link')).toHaveText([/Naan/]);
  await press(synonyms, 'Delete zarda, naan');
  await press(dialog(page), 'Delete');
  await expect(synonyms).toContainText('No synonyms match');
  await press(synonyms, 'Add synonyms');
  await field(dialog(page), 'Words that mean the same').fill('zarda، bananas');
  await press(dialog(page), 'Save');
  await expect(trial.getByRole('link').first()).toContainText('Bananas');

  await missed.getByRole('link', { name: 'Add as product' }).click();
  await expect(page.getByRole('textbox', { name: 'Product Name' })).toHaveValue('Quinoa');
});
