import { isInShop, lineLabel } from '@asswad/domain';
import type { Order, OrderItem, Product } from '@asswad/sdk';
import { Fragment, useState, type ReactElement } from 'react';
import { useGetOne } from 'react-admin';
import { useRestockBox } from '../../entities/order/use-restock-box.tsx';
import { SHOWN_IN_PLACE } from '../../lib/failures.ts';
import { Toggle } from '../../ui/Toggle.tsx';

/** What a line that is short does to the stock. Sold out starts ticked only where it would clear this variant alone, and the packer is at the shelf. */
export function useStockBoxes(
  order: Order,
  item: OrderItem,
): [choice: { is_sold_out?: boolean; restock?: boolean }, boxes: ReactElement | null] {
  const product = useGetOne<Product>('products', { id: item.product }, SHOWN_IN_PLACE).data;
  const [chosen, setChosen] = useState<boolean>();
  const [restock, restockBox] = useRestockBox(false, 'the ones left out');
  if (!product?.track_stock) return [{}, null];

  const own = product.attributes.find(({ id }) => id === item.attribute)?.stock ?? null;
  const isShared =
    own === null && product.attributes.filter(({ stock }) => stock === null).length > 1;
  const isOn = chosen ?? (!isShared && isInShop(order));
  const what = isShared ? `every size of ${item.name}` : lineLabel(item);
  return [
    { is_sold_out: isOn, restock },
    <Fragment key="boxes">
      <Toggle
        label={`Show ${what} as sold out. The count says ${own ?? product.stock_quantity}.`}
        checked={isOn}
        onChange={setChosen}
      />
      {!isOn && restockBox}
    </Fragment>,
  ];
}
