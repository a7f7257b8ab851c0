// The index follows the catalogue's version in the database, so an edit is found at once.
import { createHash } from 'node:crypto';
import type { Database, Queryable } from '../../db/database.ts';
import { recentVersions } from '../../db/versions.ts';
import { groupBy } from '../../lib/collections.ts';
import { buildIndex, type Searchable, type SearchIndex } from './search-index.ts';
import { readSynonymGroups } from './synonyms.ts';

/** Further in, a description is small print. */
const DESCRIPTION_LENGTH = 300;

interface Built {
  index: SearchIndex;
  /** Of all that it was built from. A new price or picture leaves it the same. */
  digest: string;
}

const latest = new WeakMap<Database, { version: number; built: Promise<Built> }>();

async function readSearchable(db: Queryable): Promise<Searchable[]> {
  const products = await db
    .selectFrom('products')
    .innerJoin('categories', 'categories.id', 'products.category_id')
    .select(['products.id', 'products.name', 'categories.name as category', 'category_id'])
    .select(['is_active', 'is_featured', 'products.is_sample', 'sku', 'search_terms'])
    .select((eb) =>
      eb
        .fn<string>('substr', ['description', eb.lit(1), eb.lit(DESCRIPTION_LENGTH)])
        .as('description'),
    )
    .orderBy('products.id')
    .execute();
  const variantsOf = groupBy(
    await db.selectFrom('variants').select(['product_id', 'name', 'sku']).orderBy('id').execute(),
    (variant) => variant.product_id,
  );
  return products.map(({ category, sku, search_terms, description, ...listed }) => {
    const variants = variantsOf.get(listed.id) ?? [];
    const skus = [sku, ...variants.map((variant) => variant.sku)].filter(Boolean);
    const codes = [search_terms, ...skus].join(' ');
    const names = variants.map((variant) => variant.name).join(' ');
    return {
      ...listed,
      skus,
      texts: { name: listed.name, codes, variants: names, category, description },
    };
  });
}

async function build(db: Queryable, earlier: Promise<Built> | undefined): Promise<Built> {
  const before = await earlier?.catch(() => undefined);
  const sources = [await readSearchable(db), await readSynonymGroups(db)] as const;
  const digest = createHash('sha256').update(JSON.stringify(sources)).digest('base64');
  return before?.digest === digest ? before : { index: await buildIndex(...sources), digest };
}

export async function currentIndex(db: Database): Promise<SearchIndex> {
  const { catalog: version } = await recentVersions(db);
  let known = latest.get(db);
  if (!known || known.version < version) {
    known = { version, built: build(db.read, known?.built) };
    latest.set(db, known);
  }
  try {
    return (await known.built).index;
  } catch (error) {
    latest.delete(db);
    throw error;
  }
}
