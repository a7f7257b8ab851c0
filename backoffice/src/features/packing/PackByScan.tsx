import { stored } from '@asswad/browser';
import { lineLabel } from '@asswad/domain';
import { type Order, type Schemas } from '@asswad/sdk';
import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useReload } from '../../lib/use-reload.ts';
import { Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Scanner, type ScanOutcome } from '../../ui/Scanner.tsx';
import { packLine } from '../../entities/order/order-change.ts';
import { findBarcode } from '../../entities/product/find-barcode.ts';

type Match = Schemas['BarcodeMatch'];

const isLabel = ({ weight, price }: Match): boolean => (weight ?? price) !== undefined;

/** By a line's id, what has been scanned of it. It outlasts a reload. */
const scans = stored(
  'scans',
  (found) => (found ?? {}) as Partial<Record<number, string[]>>,
  'sessionStorage',
);

/** Ticks a line once each of its pieces is scanned. */
export default function PackByScan({ order }: { order: Order }): ReactElement {
  const reload = useReload();
  const [shown, setShown] = useState(scans.read);
  function keep(id: number, codes: string[] | undefined): void {
    scans.write({ ...scans.read(), [id]: codes });
    setShown(scans.read());
  }

  async function check(code: string): Promise<ScanOutcome> {
    const match = await findBarcode(code);
    if (!match)
      return { isWrong: true, text: `No product has the barcode ${code}. Check it by eye.` };
    const lines = order.items.filter(
      ({ product, attribute, quantity }) =>
        quantity > 0 && product === match.product && (match.attribute ?? attribute) === attribute,
    );
    if (lines.length === 0)
      return { isWrong: true, text: `${lineLabel(match)} is not in this order.` };
    // A code of the product alone does not tell its sizes apart.
    if (new Set(lines.map(({ attribute }) => attribute)).size > 1)
      return {
        isWrong: true,
        text: `This barcode does not say which ${match.name} it is. Tick it by hand.`,
      };
    const item = lines.find(
      ({ id, is_packed, quantity }) => !is_packed && (scans.read()[id]?.length ?? 0) < quantity,
    );
    if (!item)
      return { isWrong: true, text: `${lineLabel(match)} is packed already. Leave this one out.` };

    const codes = [...(scans.read()[item.id] ?? []), code];
    // What is cut to order comes in its bags, however many pieces were asked for.
    const needed = isLabel(match) && item.bags > 0 ? item.bags : item.quantity;
    if (codes.length < needed) {
      keep(item.id, codes);
      return { text: `${lineLabel(item)}: ${codes.length} of ${needed}` };
    }
    const send = packLine(item, { is_packed: true, ...(isLabel(match) && { labels: codes }) });
    const { items } = await send(order.version, { id: order.id }).finally(reload);
    keep(item.id, undefined);
    const weight = items.find(({ id }) => id === item.id)?.weight;
    return {
      text: `${lineLabel(item)} is packed${weight ? `, ${weight} ${item.price_unit}` : ''}.`,
    };
  }
  return (
    <>
      <Scanner onScan={check} />
      {order.items.map(
        (item) =>
          !item.is_packed &&
          shown[item.id] && (
            <Row key={item.id} spread>
              <Soft>
                {lineLabel(item)}: {shown[item.id]?.length} scanned
              </Soft>
              <Button size="small" onClick={() => keep(item.id, undefined)}>
                Start again
              </Button>
            </Row>
          ),
      )}
    </>
  );
}
