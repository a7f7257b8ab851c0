import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Schemas, Settings } from '@asswad/sdk/types';
import { takeTurn } from '../../db/database.ts';
import type { Context } from '../context.ts';
import { writeSettings } from '../settings/settings.ts';
import { insertCategory } from './manage-categories.ts';
import { insertImage } from './manage-images.ts';
import { insertProduct } from './manage-products.ts';
import { insertVariant } from './manage-variants.ts';

/** What the build leaves in `shop.json`, beside a folder of the pictures it names. */
export interface SampleShop {
  settings: Partial<Settings>;
  categories: {
    name: string;
    title: string;
    picture: string;
    products: (Omit<Schemas['NewProduct'], 'category'> & {
      pictures: string[];
      variants: Omit<Schemas['NewAttribute'], 'product'>[];
    })[];
  }[];
}

/** Fills an empty catalogue, all or nothing. Every row is marked as sample. */
export async function loadSampleShop(
  { db }: Context,
  builtFolder: string,
  pictureFolder: string,
): Promise<void> {
  const sample = JSON.parse(await readFile(join(builtFolder, 'shop.json'), 'utf8')) as SampleShop;
  await cp(join(builtFolder, 'pictures'), pictureFolder, { recursive: true });

  await takeTurn(db, 'catalog', async (trx) => {
    if (await trx.selectFrom('categories').select('id').limit(1).executeTakeFirst()) return;
    await writeSettings(trx, sample.settings);
    for (const { products, ...details } of sample.categories) {
      const category = await insertCategory(trx, { ...details, is_sample: 1 });
      for (const { pictures, variants, ...fields } of products) {
        const product = await insertProduct(trx, { ...fields, category }, true);
        for (const picture of pictures) await insertImage(trx, picture, { product });
        for (const variant of variants) await insertVariant(trx, { ...variant, product });
      }
    }
  });
}
