// Takes a button that writes through a double tap, a second device's change and a lost answer.
import { expect, test, type Browser, type Locator, type Page } from '@playwright/test';
import { prepareContext, startProduct, watchConsole, type Shop } from '../support/fixtures.ts';
import { doubleTap, isCall, loseAnswers, watchRequests } from '../support/mishaps.ts';

export interface Trial {
  page: Page;
  shop: Shop;
  /** Counts the table's trials, from 1. */
  n: number;
  /** What the table's `start` gave. */
  it: any;
}

type Row = [
  name: string,
  /** As the contract has it: `POST /orders/{id}/cancel/`. */
  operation: string,
  /** Gets the screen ready, and gives the button. */
  reach: (trial: Trial) => Promise<Locator>,
  /** How many times this trial's change is stored. */
  timesStored: (trial: Trial) => Promise<number | boolean>,
];

interface Table {
  start?: (trial: Trial) => Promise<unknown>;
  /** What a second device does while the screen stands ready. Gives a check that it still holds. */
  meanwhile: (trial: Trial) => Promise<() => Promise<boolean>>;
  rows: Row[];
}

/** The rows of a table share a shop and a page, since opening those takes as long as a row. */
export function tryButtons(title: string, table: Table) {
  test.describe(`${title} @phone`, () => {
    test.describe.configure({ mode: 'default' });
    let stage: Stage;
    test.beforeAll(async ({ browser }) => void (stage = await openStage(browser)));
    test.afterAll(() => stage.close());
    for (const row of table.rows) test(row[0], () => tryButton(stage, table, row));
  });
}

/** How the row's operation has fared. `writes` counts those of every operation. */
const NO_CALLS = { sent: 0, lost: 0, answered: 0, clashed: 0, writes: 0 };

type Stage = Awaited<ReturnType<typeof openStage>>;

async function openStage(browser: Browser) {
  const shop = await startProduct({}, { RATE_LIMITS: 'off' });
  await shop.setTime('2027-03-15T08:00-04:00');
  const context = await browser.newContext({ baseURL: shop.shopUrl });
  await prepareContext(context);
  const page = await context.newPage();
  page.on('dialog', (asked) => void asked.accept());
  const stage = {
    page,
    shop,
    heard: watchConsole(context),
    quiet: watchRequests(page),
    trials: 0,
    operation: 'GET /',
    calls: { ...NO_CALLS },
    close: () => context.close().then(shop.close),
  };
  const { calls } = stage;
  page.on('request', (request) => isCall(request, stage.operation) && calls.sent++);
  page.on('requestfailed', (request) => isCall(request, stage.operation) && calls.lost++);
  page.on('request', (request) => request.method() !== 'GET' && calls.writes++);
  page.on('response', (answer) => {
    if (!isCall(answer.request(), stage.operation)) return;
    calls.answered++;
    if (answer.status() === 409) calls.clashed++;
  });
  return stage;
}

async function tryButton(stage: Stage, { start, meanwhile }: Table, row: Row) {
  const [, operation, reach, timesStored] = row;
  const { page, shop, quiet, calls } = stage;
  const clash = page.getByText(/has (just )?changed|changed in the shop/).first();
  stage.operation = operation;

  /** Each is on a record of its own. */
  async function trial(run: (button: Locator, t: Trial) => Promise<void>) {
    const t: Trial = { page, shop, n: ++stage.trials, it: undefined };
    t.it = await start?.(t);
    const button = await reach(t);
    // Until the screen is drawn it has asked for nothing, and at first it shows what it last had.
    await button.first().waitFor();
    await quiet();
    expect(Number(await timesStored(t))).toBe(0);
    Object.assign(calls, NO_CALLS);
    await run(button, t);
    await quiet();
    await expect.poll(async () => Number(await timesStored(t))).toBe(1);
  }

  /** As people do where the screen still offers it. */
  async function pressAgain(button: Locator) {
    await quiet();
    if ((await button.count()) > 0) await button.click({ timeout: 1500 }).catch(() => undefined);
  }

  async function expectOneCallFromTwoTaps(button: Locator) {
    let [address, writes] = ['', 0];
    await doubleTap(button, async () => {
      await expect.poll(() => calls.answered, { intervals: [20] }).toBeGreaterThan(0);
      if (calls.clashed > 0) {
        await expect(clash).toBeVisible();
        // A toast's time stands still in a window without the focus, so only a tap can end it.
        await page.evaluate(() => dispatchEvent(new Event('blur')));
      }
      await quiet();
      [address, writes] = [page.url(), calls.writes];
    });
    await quiet();
    expect({ sent: calls.sent, writes: calls.writes, address: page.url() }).toEqual({
      sent: 1,
      writes,
      address,
    });
  }

  await test.step('a double tap sends it once, and a second device’s change is kept', () =>
    trial(async (button, t) => {
      const stillHolds = await meanwhile(t);
      await expectOneCallFromTwoTaps(button);
      if (calls.clashed > 0) {
        await expect(clash, 'the refusal outlasts the second tap').toBeVisible();
        await button.click();
      }
      await expect.poll(async () => Number(await timesStored(t))).toBe(1);
      expect(await stillHolds()).toBe(true);
    }));

  // A success brings other things under the finger than a refusal does.
  if (calls.clashed > 0)
    await test.step('a double tap that meets no clash sends it once', () =>
      trial(expectOneCallFromTwoTaps));

  await test.step('it is stored once when its answer is lost', () =>
    trial(async (button) => {
      const stopLosing = await loseAnswers(page, operation, Infinity);
      await button.click();
      // The apps try twice, except the checkout, which asks what became of its order.
      const tries = /(place_order|orders)\/$/.test(operation) ? 1 : 2;
      await expect.poll(() => calls.lost).toBeGreaterThanOrEqual(tries);
      stopLosing();
      await pressAgain(button);
    }));
  expect(stage.heard.filter((text) => !/Failed to load resource/.test(text))).toEqual([]);
}

export const countOf = (list: any[], isIt: (each: any) => unknown) => list.filter(isIt).length;

/** Fills fields by their labels, and gives the button. */
export async function filled(
  within: Page | Locator,
  fields: Record<string, string>,
  name: string | RegExp,
) {
  for (const [label, text] of Object.entries(fields))
    await within.getByRole('textbox', { name: label, exact: true }).fill(text);
  return within.getByRole('button', { name, exact: true });
}
