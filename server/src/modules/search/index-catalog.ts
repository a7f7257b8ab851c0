// The worker's job that reads the catalogue's texts and indexes them.
import { formatCategoryPath, LANGUAGES } from '@asswad/domain';
import { createHash } from 'node:crypto';
import type { Workplace } from '../../adapters/worker.ts';
import type { Queryable } from '../../db/database.ts';
import { chunk, groupBy, listIds } from '../../lib/collections.ts';
import { pickTranslation } from '../../lib/translations.ts';
import { buildIndex, type IndexData, type Searchable } from './search-index.ts';
import { readSynonymGroups } from './synonyms.ts';

/** Further in, a description is small print. */
const DESCRIPTION_LENGTH = 300;

async function readSearchable(db: Queryable, ids: number[]): Promise<Searchable[]> {
  const products = await db
    .selectFrom('products')
    .innerJoin('categories', 'categories.id', 'products.category_id')
    .leftJoin('categories as parents', 'parents.id', 'categories.parent_id')
    .select(['products.id', 'products.name', 'category_id', 'categories.parent_id'])
    .select(['categories.name as category', 'parents.name as parent'])
    .select(['products.translations', 'categories.translations as category_translations'])
    .select(['is_active', 'is_featured', 'products.is_sample', 'sku', 'barcodes', 'search_terms'])
    .select((eb) =>
      eb
        .fn<string>('substr', ['description', eb.lit(1), eb.lit(DESCRIPTION_LENGTH)])
        .as('description'),
    )
    .where('products.id', 'in', ids)
    .orderBy('products.id')
    .execute();
  const variantsByProduct = groupBy(
    await db
      .selectFrom('variants')
      .select(['product_id', 'name', 'sku', 'barcodes', 'translations'])
      .where('product_id', 'in', ids)
      .orderBy('id')
      .execute(),
    (variant) => variant.product_id,
  );
  const phrases = groupBy(
    await db
      .selectFrom('phrases')
      .selectAll()
      .where(
        'english',
        'in',
        db.selectFrom('variants').select('name').where('product_id', 'in', ids),
      )
      .execute(),
    ({ english }) => english,
  );
  return products.map(
    ({
      category,
      parent,
      sku,
      barcodes,
      search_terms,
      description,
      translations,
      category_translations,
      ...listed
    }) => {
      const variants = variantsByProduct.get(listed.id) ?? [];
      const skus = [{ sku, barcodes }, ...variants]
        .flatMap((each) => [each.sku, ...(JSON.parse(each.barcodes) as string[])])
        .filter(Boolean);
      const codes = [search_terms, ...skus].join(' ');
      const names = variants.map((variant) => variant.name).join(', ');
      const translated = LANGUAGES.slice(1).flatMap((language) => {
        const own = pickTranslation(translations, { language });
        const texts = {
          name: own.name,
          description: own.description?.slice(0, DESCRIPTION_LENGTH),
          category: pickTranslation(category_translations, { language }).name,
          variants: variants
            .map(
              (each) =>
                pickTranslation(each.translations, { language }).name ??
                phrases.get(each.name)?.find((phrase) => phrase.language === language)?.text ??
                '',
            )
            .join(' ')
            .trim(),
        };
        return Object.values(texts).some(Boolean) ? { language, texts } : [];
      });
      return {
        ...listed,
        skus,
        translations: translated,
        texts: {
          name: listed.name,
          codes,
          variants: names,
          category: formatCategoryPath(parent, category),
          description,
        },
      };
    },
  );
}

/** The digest is of all that the index is built from. Where that is as `known`, as after a new price, it gives nothing. */
export async function indexCatalog(
  { db }: Workplace,
  known = '',
): Promise<{ digest: string; data: IndexData } | undefined> {
  const [products, synonyms] = [[] as Searchable[], await readSynonymGroups(db.read)];
  const hash = createHash('sha256').update(JSON.stringify(synonyms));
  const all = await db.read.selectFrom('products').select('id').orderBy('id').execute();
  for (const ids of chunk(listIds(all), 500)) {
    const batch = await readSearchable(db.read, ids);
    products.push(...batch);
    hash.update(JSON.stringify(batch));
  }
  const digest = hash.digest('base64');
  return digest === known ? undefined : { digest, data: buildIndex(products, synonyms) };
}
