import { strToU8, unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fileWorker } from '../../src/adapters/worker.ts';
import { form, ok } from '../support/client.ts';
import { workbook } from '../support/imports.ts';
import { newImage, newProduct, picture } from '../support/records.ts';
import { shopForThisTest } from '../support/shop.ts';

test('a file that would take too much memory is refused with its cause', async () => {
  const shop = await shopForThisTest();
  const parts = unzipSync(workbook({ List: [['Name'], ['Dates']] }));
  const sheet = Object.keys(parts).find((name) => name.includes('worksheets/'))!;
  parts[sheet] = strToU8(
    Buffer.from(parts[sheet])
      .toString()
      .replace('</sheetData>', '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'),
  );
  for (const [file, cause] of [
    [Buffer.from(zipSync(parts)), 'XFD1048576'],
    [Buffer.from(`${','.repeat(20_000_000)}x`), 'more than 500 columns'],
  ] as const)
    expect((await shop.owner.post('/product/imports/', form({ file }))).body.file[0]).toContain(
      cause,
    );

  const image = await sharp({
    create: { width: 6000, height: 5000, channels: 3, background: 'red' },
  })
    .jpeg({ progressive: true })
    .toBuffer();
  const product = (await newProduct(shop)).id;
  expect(
    (await shop.owner.post('/product/images/', form({ product, image }))).body.image[0],
  ).toContain('over 17 megapixels');
});

test('the list of imports starts the worker, once, and the file that follows is read', async () => {
  const shop = await shopForThisTest();
  const jobs = vi.spyOn(fileWorker, 'run');
  onTestFinished(() => jobs.mockRestore());
  fileWorker.end();
  await Promise.all([1, 2, 3].map(() => ok(shop.owner.get('/product/imports/'))));
  await expect(jobs.mock.results[0].value).resolves.toBeUndefined();
  await ok(shop.owner.get('/product/imports/'));
  const file = Buffer.from('Name,Price\nFigs,2');
  expect((await ok(shop.owner.post('/product/imports/', form({ file })))).products).toBe(1);
  expect(jobs.mock.calls.map(([name]) => name)).toEqual(['loadJobs', 'makePreview']);
});

test('the shop outlives its worker, and the next file gets a new one', async () => {
  const shop = await shopForThisTest();
  const product = await newProduct(shop);
  await newImage(shop, product);
  fileWorker.end();
  await ok(
    shop.owner.post('/product/images/', form({ product: product.id, image: await picture() })),
  );
  expect(fileWorker.depth).toBe(0);
});
