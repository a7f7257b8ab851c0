import type { Product } from '@asswad/sdk';
import { Alert } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Form, useGetOne } from 'react-admin';
import { useLocation, useParams } from 'react-router-dom';
import { refusalIn } from '../../lib/failures.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Failure, Spinner } from '../../ui/States.tsx';
import { draftOf } from './draft.ts';
import { EditSections } from './EditSections.tsx';
import { ledgerOf } from './save-product.ts';

function LoadedForm({ id, listAddress }: { id: number; listAddress: string }): ReactElement {
  const { data, error, isFetchedAfterMount, refetch } = useGetOne<Product>('products', { id });
  // Taken once, and never from the cache: a later answer would undo what has been typed.
  const [start, setStart] = useState<{
    draft: ReturnType<typeof draftOf>;
    ledger: ReturnType<typeof ledgerOf>;
  }>();
  if (!start && isFetchedAfterMount && !error && data)
    setStart({ draft: draftOf(data), ledger: ledgerOf(data) });

  if (start) {
    return (
      <Form defaultValues={start.draft} mode="onTouched" noValidate disableInvalidFormNotification>
        <EditSections id={id} ledger={start.ledger} listAddress={listAddress} />
      </Form>
    );
  }
  if (!error) return <Spinner />;
  return (
    <Failure onRetry={refetch}>
      Could not load product data.{' '}
      {refusalIn(error)?.message ?? 'Failed to load product details or categories.'}
    </Failure>
  );
}

export function ProductEdit(): ReactElement {
  const id = Number(useParams().id);
  const { listSearch = '' } = (useLocation().state ?? {}) as { listSearch?: string };
  const listAddress = `/products${listSearch}`;
  return (
    <Screen title="Edit Product" back={{ to: listAddress, label: 'Products' }} width={820}>
      {id ? (
        <LoadedForm key={id} id={id} listAddress={listAddress} />
      ) : (
        <Alert severity="error">No product ID provided.</Alert>
      )}
    </Screen>
  );
}
