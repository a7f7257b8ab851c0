import { stored } from '@asswad/browser';
import {
  formatCents,
  formatMoney,
  isFarOff,
  pluralize,
  readCount,
  sum,
  toCents,
  toLineKey,
} from '@asswad/domain';
import { newIdempotencyKey } from '@asswad/sdk';
import { Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { parseOptionalAmount, readCents } from '../../lib/amounts.ts';
import { ActionBar } from '../../ui/ActionBar.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { ListedRow } from '../../ui/ListedRow.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Columns } from '../../ui/Row.tsx';
import type { ScanOutcome } from '../../ui/Scanner.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { GoodsFinder } from './GoodsFinder.tsx';
import type { Goods } from './goods.ts';
import { api } from '../../providers/api.ts';
import { findClientError } from '../../lib/failures.ts';
import { TextBox } from '../../ui/TextBox.tsx';

type Line = Goods & Record<'quantity' | 'typedCost', string>;

interface Delivery {
  /** The same for every try, so that it is received once. */
  key: string;
  supplier: string;
  note: string;
  lines: Line[];
}

const MAX_LINES = 500;

const startDelivery = (): Delivery => ({
  key: newIdempotencyKey(),
  supplier: '',
  note: '',
  lines: [],
});

/** A pallet takes a while to scan, and a phone may reload meanwhile. */
const storage = stored(
  'goods_in',
  (found) =>
    Array.isArray((found as Partial<Delivery> | null)?.lines) ? (found as Delivery) : null,
  'sessionStorage',
);

const isWhole = ({ quantity, typedCost }: Line): boolean =>
  Boolean(readCount(quantity)) && (!typedCost.trim() || readCents(typedCost) !== undefined);

function findSlips({ label, cost, typedCost }: Line): string[] {
  const cents = readCents(typedCost);
  return cost && cents !== undefined && isFarOff(toCents(cost), cents)
    ? [`${label} cost ${formatMoney(cost)}. Is ${formatCents(cents)} for one, and not for a case?`]
    : [];
}

export default function GoodsInScreen(): ReactElement {
  const [delivery, setDelivery] = useState(() => storage.read() ?? startDelivery());
  const { key, supplier, note, lines } = delivery;
  function change(to: Partial<Delivery>): void {
    const next = { ...delivery, ...to };
    storage.write(next);
    setDelivery(next);
  }
  const setLine = (line: Line, to: Partial<Line>): void =>
    change({ lines: lines.map((each) => (each === line ? { ...line, ...to } : each)) });

  function add(goods: Goods): ScanOutcome {
    if (!goods.isTracked)
      return {
        isWrong: true,
        text: `The stock of ${goods.label} is not counted. Count its shelf under Scan and count.`,
      };
    const had = lines.find((line) => toLineKey(line) === toLineKey(goods));
    if (!had && lines.length >= MAX_LINES)
      return { isWrong: true, text: `Receive these ${MAX_LINES} lines first.` };
    const quantity = String((readCount(had?.quantity ?? '') ?? 0) + 1);
    change({
      supplier: supplier || goods.supplier,
      lines: [
        { ...goods, typedCost: goods.cost ?? '', ...had, quantity },
        ...lines.filter((line) => line !== had),
      ],
    });
    return { text: `${goods.label}: ${quantity}` };
  }

  const pieces = pluralize(sum(lines.map(({ quantity }) => readCount(quantity) ?? 0)), 'piece');
  async function receive(): Promise<string> {
    const sent = lines.map(({ product, attribute, quantity, typedCost }) => ({
      product,
      attribute,
      quantity: readCount(quantity) ?? 0,
      cost: parseOptionalAmount(typedCost),
    }));
    const given = { header: { 'Idempotency-Key': key }, body: { supplier, note, lines: sent } };
    const isEarlier = await api.post('/inventory/goods-in/', given).then(
      () => false,
      (error: unknown) => {
        if (findClientError(error)?.conflict?.code !== 'key_reused') throw error;
        return true;
      },
    );
    change(startDelivery());
    if (isEarlier)
      throw new Error(
        'Your earlier try had been received, without your later changes. Count the shelves that you changed.',
      );
    return `${pieces} received.`;
  }

  return (
    <Screen title="Goods in" width={820}>
      <GoodsFinder onPick={add} />
      <Panel title="Delivery" hint="Each scan adds one. Type over the number for a whole case.">
        <Columns widths={[1, 1]}>
          <TextBox
            label="Supplier"
            value={supplier}
            maxLength={100}
            onChange={(text) => change({ supplier: text })}
          />
          <TextBox
            label="Their invoice number"
            value={note}
            maxLength={100}
            onChange={(text) => change({ note: text })}
          />
        </Columns>
        {lines.map((line) => (
          <ListedRow
            key={toLineKey(line)}
            label={line.label}
            onRemove={() => change({ lines: lines.filter((each) => each !== line) })}
          >
            <NumberField
              label="Pieces"
              unit=""
              value={line.quantity}
              error={!readCount(line.quantity)}
              onChange={(quantity) => setLine(line, { quantity })}
            />
            <NumberField
              label={line.unit === 'each' ? 'Cost of one' : `Cost per ${line.unit}`}
              unit="$"
              placeholder="Unknown"
              value={line.typedCost}
              error={!isWhole({ ...line, quantity: '1' })}
              onChange={(typedCost) => setLine(line, { typedCost })}
            />
          </ListedRow>
        ))}
      </Panel>
      <ActionBar problem={undefined}>
        <Typography role="status">{pieces}</Typography>
        <DialogButton
          variant="contained"
          size="large"
          disabled={lines.length === 0 || !lines.every(isWhole)}
          opens={(close) => (
            <ConfirmDialog
              isHarmless
              title={`Receive ${pieces}?`}
              confirm="Receive them"
              isReady={lines.length > 0}
              slips={lines.flatMap(findSlips)}
              run={receive}
              failure=""
              onClose={close}
            >
              They go on sale at once, and each cost becomes the product’s.
            </ConfirmDialog>
          )}
        >
          Receive
        </DialogButton>
      </ActionBar>
    </Screen>
  );
}
