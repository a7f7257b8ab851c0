import { unwrap } from '@asswad/sdk';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import { IconButton } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useShop } from '../../lib/shop.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import type { Ledger } from './ledger.ts';

const KINDS = {
  pictures: {
    path: '/product/images/{id}/',
    done: 'Image deleted successfully.',
    failure: 'Failed to delete image from server.',
  },
  variants: {
    path: '/product/attributes/{id}/',
    done: 'Attribute deleted successfully.',
    failure: 'Failed to delete attribute from server.',
  },
} as const;

interface Props {
  kind: keyof typeof KINDS;
  rowKey: string;
  /** What goes, as it follows the word "Remove". */
  name: string;
  ledger: Ledger;
  onRemoved: () => void;
}

/** A row that the server has is deleted there at once, after asking. Any other just goes. */
export function RemoveButton({ kind, rowKey, name, ledger, onRemoved }: Props): ReactElement {
  const { api } = useShop();
  const [askedId, setAskedId] = useState<number>();
  const { path, done, failure } = KINDS[kind];

  function start(): void {
    const id = ledger.get(rowKey)?.id;
    if (id === undefined) onRemoved();
    else setAskedId(id);
  }
  async function remove(id: number): Promise<string> {
    const result = await api.DELETE(path, { params: { path: { id } } });
    if (result.response.status !== 404) await unwrap(result);
    ledger.delete(rowKey);
    onRemoved();
    return done;
  }

  return (
    <>
      <IconButton aria-label={`Remove ${name}`} color="error" onClick={start}>
        <DeleteOutlined />
      </IconButton>
      {askedId !== undefined && (
        <ConfirmDialog
          title={`Delete ${name}?`}
          confirm="Delete"
          run={() => remove(askedId)}
          failure={failure}
          onClose={() => setAskedId(undefined)}
        >
          It is deleted at once, without saving. Past orders stay as they are.
        </ConfirmDialog>
      )}
    </>
  );
}
