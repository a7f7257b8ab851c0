import { formatCount, formatUnitPrice, isFarOff, readCount, toLineKey } from '@asswad/domain';
import { type Product, type Schemas } from '@asswad/sdk';
import { Alert, Button, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useGetOne } from 'react-admin';
import { Link } from 'react-router-dom';
import { findClientError, SHOWN_IN_PLACE } from '../../lib/failures.ts';
import { useToast } from '../../lib/toast.tsx';
import { useReload } from '../../lib/use-reload.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import type { ScanOutcome } from '../../ui/Scanner.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Failure, Loaded } from '../../ui/States.tsx';
import { GoodsFinder } from './GoodsFinder.tsx';
import type { Goods } from './goods.ts';
import { api } from '../../providers/api.ts';
import { TextBox } from '../../ui/TextBox.tsx';
import { ToggleChip } from '../../ui/Toggle.tsx';

const REASONS = ['Past its date', 'Spoiled', 'Damaged', 'Stolen or lost', 'Given away'];

interface Props {
  goods: Goods;
  onClose: () => void;
}

const countField = (
  label: string,
  value: string,
  onChange: (typed: string) => void,
): ReactElement => (
  <TextField
    autoFocus
    label={label}
    autoComplete="off"
    value={value}
    onChange={({ target }) => onChange(target.value)}
    slotProps={{ htmlInput: { inputMode: 'numeric', maxLength: 7 } }}
  />
);

const fetchShelf = ({ product, attribute }: Goods): Promise<Schemas['Shelf']> =>
  api.get('/inventory/shelf/', { query: { product, attribute: attribute ?? undefined } });

function CountDialog({ goods, onClose }: Props): ReactElement {
  const { product, attribute, label, isTracked, hasSiblings } = goods;
  const toast = useToast();
  // As it was when the counting began, so that what sells meanwhile stays sold.
  const {
    data: seen,
    refetch,
    isError,
  } = useQuery({
    queryKey: ['shelf-seen'],
    queryFn: () => fetchShelf(goods),
    staleTime: 'static',
    gcTime: 0,
  });
  const [typed, setTyped] = useState('');
  const counted = readCount(typed);
  async function run(): Promise<string> {
    const now = await api
      .post('/inventory/shelf/', { body: { product, attribute, counted: counted ?? 0, seen } })
      .catch(async (error: unknown) => {
        if (findClientError(error)?.status === 409) await refetch();
        throw error;
      });
    if (now.missing)
      toast.error(`Orders hold ${now.missing} more than you found. Mark them short while packing.`);
    return `${label}: ${now.on_shelf - now.in_orders} for sale.`;
  }
  const isFar =
    counted !== undefined &&
    counted > 50 &&
    seen !== undefined &&
    seen.on_shelf > 0 &&
    isFarOff(seen.on_shelf, counted);
  return (
    <ConfirmDialog
      isHarmless
      title={label}
      confirm="Save the count"
      isReady={counted !== undefined && seen !== undefined}
      slips={isFar ? [`${counted} is far from the ${seen.on_shelf} that were expected.`] : []}
      run={run}
      failure="Not saved."
      onClose={onClose}
    >
      {countField('On the shelf', typed, setTyped)}
      <Soft>
        Count all that is there, and nothing that is in an order’s bag.
        {!isTracked && ' Its stock is counted from now on.'}
      </Soft>
      {!isTracked && hasSiblings && (
        <Alert severity="warning">
          So are its other variants. Count them next, since they may show as sold out until then.
        </Alert>
      )}
      {isError && <Failure onRetry={refetch}>Failed to fetch its stock.</Failure>}
    </ConfirmDialog>
  );
}

function WasteDialog({ goods: { product, attribute, label }, onClose }: Props): ReactElement {
  const [[typed, setTyped], [note, setNote]] = [useState('1'), useState('')];
  const count = readCount(typed) ?? 0;
  async function run(): Promise<string> {
    await api.post('/inventory/movements/', {
      body: { product, attribute, delta: -count, reason: 'waste', note },
    });
    return `${count} × ${label} written off.`;
  }
  return (
    <ConfirmDialog
      title={label}
      confirm="Write off"
      isReady={count > 0 && note.trim() !== ''}
      run={run}
      failure="Not saved."
      onClose={onClose}
    >
      {countField('How many', typed, setTyped)}
      <Row>
        {REASONS.map((reason) => (
          <ToggleChip
            key={reason}
            label={reason}
            isOn={reason === note}
            onClick={() => setNote(reason)}
          />
        ))}
      </Row>
      <TextBox label="Reason" value={note} maxLength={200} onChange={setNote} />
    </ConfirmDialog>
  );
}

function ShelfPanel({ goods }: { goods: Goods }): ReactElement {
  const { product, attribute, label, supplier, cost, unit } = goods;
  const query = useQuery({
    queryKey: ['orders', 'shelf', product, attribute],
    queryFn: () => fetchShelf(goods),
    gcTime: 0,
  });
  const isTracked =
    useGetOne<Product>('products', { id: product }, SHOWN_IN_PLACE).data?.track_stock ??
    goods.isTracked;
  return (
    <Panel title={label}>
      <Loaded
        query={query}
        failure={findClientError(query.error)?.message ?? 'Failed to fetch its stock.'}
      >
        {(shelf: Schemas['Shelf']) => (
          <>
            <Facts
              facts={{
                'On the shelf': isTracked ? (
                  <strong>{formatCount(shelf.on_shelf)}</strong>
                ) : (
                  'Not counted'
                ),
                'Of those, in orders':
                  isTracked && shelf.in_orders > 0 && formatCount(shelf.in_orders),
                Supplier: supplier,
                Cost: cost ? formatUnitPrice(cost, unit) : 'Unknown',
              }}
            />
            <Row>
              <DialogButton
                variant="contained"
                opens={(close) => <CountDialog goods={{ ...goods, isTracked }} onClose={close} />}
              >
                Count
              </DialogButton>
              <DialogButton
                variant="outlined"
                hidden={!isTracked}
                opens={(close) => <WasteDialog goods={goods} onClose={close} />}
              >
                Write off
              </DialogButton>
              <Button component={Link} to={`/products/${product}`}>
                Edit
              </Button>
              <Button component={Link} to={`/products/${product}/stock`}>
                History
              </Button>
            </Row>
          </>
        )}
      </Loaded>
    </Panel>
  );
}

export default function StockroomScreen(): ReactElement {
  const [goods, setGoods] = useState<Goods>();
  const reload = useReload();
  function show(found: Goods): ScanOutcome {
    setGoods(found);
    void reload();
    return { text: `Found ${found.label}.` };
  }
  return (
    <Screen title="Scan and count" width={560}>
      <GoodsFinder onPick={show} />
      {goods ? (
        <ShelfPanel key={toLineKey(goods)} goods={goods} />
      ) : (
        <Soft>Find a product to count it or write some off. Orders can go on meanwhile.</Soft>
      )}
    </Screen>
  );
}
