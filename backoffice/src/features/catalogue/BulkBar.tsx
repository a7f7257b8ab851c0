import { formatCount, pluralize } from '@asswad/domain';
import { type Schemas } from '@asswad/sdk';
import { Button, Paper } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { MoveDialog } from '../../entities/category/MoveDialog.tsx';
import { UNPRICED } from '../../entities/product/price-slip.ts';
import { useSettings } from '../../entities/shop/queries.ts';
import { useAction } from '../../lib/action.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { Row } from '../../ui/Row.tsx';
import { SlipsDialog } from '../../ui/SlipsDialog.tsx';
import { HalalDialog } from './HalalDialog.tsx';
import { TaxesDialog } from './TaxesDialog.tsx';
import type { Selection } from './use-selection.ts';
import { api } from '../../providers/api.ts';

type Change = Omit<Schemas['BulkChange'], 'filter'>;

const ACTIONS = [
  { label: 'Activate', change: { is_active: true } },
  { label: 'Deactivate', change: { is_active: false } },
  { label: 'Feature', change: { is_featured: true } },
  { label: 'Unfeature', change: { is_featured: false } },
];

const FAILURE = 'Failed to update the products.';

export function BulkBar({ selection }: { selection: Selection }): ReactElement {
  const [asked, setAsked] = useState<(typeof ACTIONS)[number] | 'move' | 'taxes' | 'halal'>();
  const { taxes = [], halal_enabled } = useSettings().data ?? {};
  const products = pluralize(selection.count, 'product');

  async function apply(change: Change): Promise<string> {
    const body = { filter: selection.filter, ...change };
    const { count } = await api.patch('/product/products/', { body });
    selection.clear();
    return `${pluralize(count, 'product')} updated.`;
  }
  const applying = useAction(apply, FAILURE);
  const [unpriced, setUnpriced] = useState<string[]>([]);
  const choosing = useAction(async (action: (typeof ACTIONS)[number]) => {
    const filter = { ...selection.filter, is_active: false, is_unpriced: true };
    const found = action.change.is_active
      ? await api.get('/product/products/', { query: { filter } })
      : [];
    if (found.length > 0) setUnpriced(found.map(({ name }) => `${name}: ${UNPRICED}`));
    // Products that were picked one by one have been seen; a whole list has not.
    else if (selection.isAll) setAsked(action);
    else return apply(action.change);
    return undefined;
  }, FAILURE);
  const isPending = applying.isPending || choosing.isPending;
  const dialog = { isHarmless: true, failure: FAILURE, onClose: (): void => setAsked(undefined) };

  return (
    <Paper
      role="group"
      aria-label="Selected products"
      elevation={6}
      sx={{ position: 'sticky', bottom: 8, zIndex: 2, p: 1.5 }}
    >
      <Row spread>
        <Row>
          <strong>{formatCount(selection.count)} selected</strong>
          {selection.count < selection.total && (
            <Button onClick={selection.selectAll}>Select all {formatCount(selection.total)}</Button>
          )}
          <Button onClick={selection.clear}>Clear</Button>
        </Row>
        <Row>
          {ACTIONS.map((action) => (
            <Button
              key={action.label}
              variant="outlined"
              disabled={isPending}
              onClick={() => choosing.mutate(action)}
            >
              {action.label}
            </Button>
          ))}
          <Button variant="outlined" disabled={isPending} onClick={() => setAsked('move')}>
            Move to category
          </Button>
          {taxes.length > 0 && (
            <Button variant="outlined" disabled={isPending} onClick={() => setAsked('taxes')}>
              Set taxes
            </Button>
          )}
          {halal_enabled && (
            <Button variant="outlined" disabled={isPending} onClick={() => setAsked('halal')}>
              Set halal facts
            </Button>
          )}
        </Row>
      </Row>
      {unpriced.length > 0 && (
        <SlipsDialog
          slips={unpriced}
          confirm={`Activate ${products}`}
          onConfirm={() => applying.mutate({ is_active: true })}
          onClose={() => setUnpriced([])}
        />
      )}
      {asked === 'move' && (
        <MoveDialog
          {...dialog}
          title={`Move ${products}`}
          confirm="Move"
          run={(category) => apply({ category })}
        >
          Choose their new category.
        </MoveDialog>
      )}
      {asked === 'taxes' && (
        <TaxesDialog
          {...dialog}
          title={`Taxes of ${products}`}
          confirm="Save"
          taxes={taxes}
          run={(tax_codes) => apply({ tax_codes })}
        />
      )}
      {asked === 'halal' && (
        <HalalDialog
          {...dialog}
          title={`Halal facts of ${products}`}
          confirm="Save"
          run={(halal) => apply({ halal })}
        />
      )}
      {typeof asked === 'object' && (
        <ConfirmDialog
          {...dialog}
          title={`${asked.label} ${products}?`}
          confirm={asked.label}
          run={() => apply(asked.change)}
        >
          This changes every product in the list, on all its pages.
        </ConfirmDialog>
      )}
    </Paper>
  );
}
