import {
  estimatedWeight,
  formatCategoryPath,
  fromOptionalThousandths,
  lineLabel,
  sum,
} from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import type { Queryable } from '../../db/database.ts';
import type { Query } from '../../http/handlers.ts';
import { groupBy } from '../../lib/collections.ts';
import { sortName } from '../../lib/sort-name.ts';

const byName = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

export async function pickList(
  db: Queryable,
  date: string,
  { window, fulfilment }: Query<'getPickList'>,
): Promise<Schemas['PickList']> {
  let wanted = db
    .selectFrom('orders')
    .innerJoin('order_items', 'order_id', 'orders.id')
    .leftJoin('products', 'products.id', 'product_id')
    .leftJoin('categories', 'categories.id', 'category_id')
    .leftJoin('categories as parents', 'parents.id', 'categories.parent_id')
    .selectAll('order_items')
    .select(['categories.name as category', 'parents.name as parent'])
    .where('delivery_date', '=', date)
    .where('status', 'in', ['pending', 'processing'])
    .where('quantity', '>', 0);
  if (window) wanted = wanted.where('window_id', '=', window);
  if (fulfilment) wanted = wanted.where('fulfilment', '=', fulfilment);
  const items = await wanted.orderBy('order_id').execute();

  const toPickLines = (some: typeof items): Schemas['PickLine'][] =>
    [...groupBy(some, (item) => `${item.product_id}-${item.variant_id}-${item.price_unit}`)]
      .flatMap(([key, alike]) => {
        const [first] = alike;
        if (!first) return [];
        const weight =
          first.price_unit === 'each' ? null : sum(alike.map((item) => estimatedWeight(item) ?? 0));
        return {
          key,
          name: first.name,
          variant_name: first.variant_name,
          quantity: sum(alike.map((item) => item.quantity)),
          packed_quantity: sum(alike.map((item) => item.quantity * item.is_packed)),
          price_unit: first.price_unit,
          estimated_weight: fromOptionalThousandths(weight),
          orders: [...groupBy(alike, (item) => item.order_id)].map(([id, own]) => ({
            id,
            quantity: sum(own.map((item) => item.quantity)),
          })),
        };
      })
      .sort((a, b) => byName(sortName(lineLabel(a)), sortName(lineLabel(b))));

  return {
    date,
    order_count: new Set(items.map((item) => item.order_id)).size,
    categories: [
      ...groupBy(items, (item) =>
        item.category === null
          ? 'No longer in the catalogue'
          : formatCategoryPath(item.parent, item.category),
      ),
    ]
      .sort(([a], [b]) => byName(a, b))
      .map(([name, some]) => ({ name, lines: toPickLines(some) })),
  };
}
