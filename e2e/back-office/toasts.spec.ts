import type { Locator } from '@playwright/test';
import { expect, test } from '../support/fixtures.ts';
import { doubleTap, watchRequests } from '../support/mishaps.ts';
import { openOffice, toast } from '../support/office.ts';
import { button } from '../support/steps.ts';

const clickTwice = (target: Locator) =>
  target.evaluate((element: HTMLElement) => [element.click(), element.click()]);

test('an offer to undo outlasts a double tap, undoes once, and closes at a later tap @phone', async ({
  page,
  shop,
}) => {
  await openOffice(page, shop, '/settings/delivery');
  const quiet = watchRequests(page);
  const removers = button(page, /^Remove window/);
  const undo = button(page, 'Undo');
  await expect(removers).toHaveCount(3);
  // Where the last row was, the second tap meets no control.
  await doubleTap(removers.last(), () => undo.waitFor());
  await quiet();
  await expect(removers).toHaveCount(2);
  await expect(undo).toBeVisible();
  // Both come before the toast has faded.
  await clickTwice(undo);
  await expect(toast(page)).toHaveCount(0);
  await expect(removers).toHaveCount(3);

  await removers.first().tap();
  await undo.waitFor();
  // Without the focus, its time stands still.
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.touchscreen.tap(4, 500);
  await expect(toast(page)).toHaveCount(0);
  await expect(removers).toHaveCount(2);
});
