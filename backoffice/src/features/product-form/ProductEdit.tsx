import type { Product } from '@asswad/sdk';
import { Alert, Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Form, useGetOne } from 'react-admin';
import { Link, useLocation, useParams } from 'react-router-dom';
import { findClientError } from '../../lib/failures.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Failure, Spinner } from '../../ui/States.tsx';
import { toDraft } from './draft.ts';
import { EditSections } from './EditSections.tsx';
import { toSavedRows } from './save-product.ts';

function LoadedForm({ id, listAddress }: { id: number; listAddress: string }): ReactElement {
  const { data, error, isFetchedAfterMount, refetch } = useGetOne<Product>('products', { id });
  // Taken once, and never from the cache: a later answer would undo what has been typed.
  const [start, setStart] = useState<{
    draft: ReturnType<typeof toDraft>;
    saved: ReturnType<typeof toSavedRows>;
  }>();
  if (!start && isFetchedAfterMount && !error && data)
    setStart({ draft: toDraft(data), saved: toSavedRows(data) });

  if (start) {
    return (
      <Form defaultValues={start.draft} mode="onTouched" noValidate disableInvalidFormNotification>
        <EditSections id={id} saved={start.saved} listAddress={listAddress} />
      </Form>
    );
  }
  if (!error) return <Spinner />;
  return (
    <Failure onRetry={refetch}>
      Could not load product data.{' '}
      {findClientError(error)?.message ?? 'Failed to load product details or categories.'}
    </Failure>
  );
}

export default function ProductEdit(): ReactElement {
  const id = Number(useParams().id);
  const { listSearch = '' } = (useLocation().state ?? {}) as { listSearch?: string };
  const listAddress = `/products${listSearch}`;
  return (
    <Screen
      title="Edit Product"
      back={{ to: listAddress, label: 'Products' }}
      actions={
        id > 0 && (
          <Button component={Link} to={`/products/${id}/stock`}>
            Stock history
          </Button>
        )
      }
      width={820}
    >
      {id ? (
        <LoadedForm key={id} id={id} listAddress={listAddress} />
      ) : (
        <Alert severity="error">No product ID provided.</Alert>
      )}
    </Screen>
  );
}
