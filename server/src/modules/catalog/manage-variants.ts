import type { Attribute, Schemas } from '@asswad/sdk/types';
import { hasChanges, takeTurn, type Queryable } from '../../db/database.ts';
import type { Row } from '../../db/tables.ts';
import { toCents, toOptionalCents } from '../../lib/money.ts';
import { badFields, found, refuseBadFields } from '../../lib/refusals.ts';
import type { Context } from '../context.ts';
import { presentVariant, staffView } from './present.ts';
import { referenceFaults } from './references.ts';

const MOST_VARIANTS = 250;

export function insertVariant(
  db: Queryable,
  variant: Schemas['NewAttribute'],
): Promise<Row<'variants'>> {
  return db
    .insertInto('variants')
    .values({
      product_id: variant.product,
      name: variant.name,
      price: toCents(variant.price),
      original_price: toOptionalCents(variant.originalPrice),
      stock: variant.stock,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function createVariant(
  context: Context,
  variant: Schemas['NewAttribute'],
): Promise<Attribute> {
  return takeTurn(context.db, 'catalog', async (trx) => {
    refuseBadFields(await referenceFaults(trx, 'product', variant.product));
    const siblings = await trx
      .selectFrom('variants')
      .select('id')
      .where('product_id', '=', variant.product)
      .execute();
    if (siblings.length >= MOST_VARIANTS) {
      throw badFields({ product: [`A product holds at most ${MOST_VARIANTS} variants.`] });
    }
    return presentVariant(await insertVariant(trx, variant), staffView(context));
  });
}

export function updateVariant(
  context: Context,
  id: number,
  change: Schemas['AttributeChange'],
): Promise<Attribute> {
  const columns = {
    name: change.name,
    price: toOptionalCents(change.price) ?? undefined,
    original_price: toOptionalCents(change.originalPrice),
    stock: change.stock,
  };
  return takeTurn(context.db, 'catalog', async (trx) => {
    if (hasChanges(columns))
      await trx.updateTable('variants').set(columns).where('id', '=', id).execute();
    const variant = await trx
      .selectFrom('variants')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    return presentVariant(found(variant, 'variant'), staffView(context));
  });
}

export function deleteVariant({ db }: Context, id: number): Promise<void> {
  return takeTurn(db, 'catalog', async (trx) => {
    found(
      await trx.deleteFrom('variants').where('id', '=', id).returning('id').executeTakeFirst(),
      'variant',
    );
  });
}
