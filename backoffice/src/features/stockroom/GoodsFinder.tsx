import { useState, type ReactElement } from 'react';
import { ProductPicker } from '../../entities/order/ProductPicker.tsx';
import { useToast } from '../../lib/toast.tsx';
import { Scanner, type ScanOutcome } from '../../ui/Scanner.tsx';
import { UnknownBarcode } from './UnknownBarcode.tsx';
import { toGoods, type Goods } from './goods.ts';
import { api } from '../../providers/api.ts';
import { findBarcode } from '../../entities/product/find-barcode.ts';

/** By barcode or by name. `onPick` says what it made of it. */
export function GoodsFinder({ onPick }: { onPick: (goods: Goods) => ScanOutcome }): ReactElement {
  const toast = useToast();
  const [unknown, setUnknown] = useState<string>();

  async function find(code: string): Promise<ScanOutcome> {
    const match = await findBarcode(code);
    if (match)
      return onPick(
        toGoods(
          await api.get('/product/products/{id}/', { path: { id: match.product } }),
          match.attribute,
        ),
      );
    setUnknown(code);
    return { isWrong: true, text: `${code} was not known.` };
  }
  function pick(goods: Goods): void {
    const { isWrong, text } = onPick(goods);
    setUnknown(undefined);
    if (isWrong) toast.error(text);
  }
  return (
    <>
      <Scanner onScan={find} />
      <ProductPicker
        isOfAll
        label="Or find it by name"
        onPick={({ attribute }, product) => pick(toGoods(product, attribute))}
      />
      {unknown && (
        <UnknownBarcode code={unknown} onKnown={pick} onClose={() => setUnknown(undefined)} />
      )}
    </>
  );
}
