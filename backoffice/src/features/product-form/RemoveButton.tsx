import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import { IconButton } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { findSaved, type SavedRows } from './saved-rows.ts';
import { api } from '../../providers/api.ts';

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
  saved: SavedRows;
  onRemoved: (canUndo: boolean) => void;
}

/** A row that the server may have is deleted there at once, after asking. Any other just goes. */
export function RemoveButton({ kind, rowKey, name, saved, onRemoved }: Props): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const { path, done, failure } = KINDS[kind];

  async function remove(): Promise<string> {
    const id = (await findSaved(saved, rowKey))?.id;
    if (id) await api.delete(path, { path: { id } });
    saved.delete(rowKey);
    onRemoved(false);
    return done;
  }

  return (
    <>
      <IconButton
        aria-label={`Remove ${name}`}
        color="error"
        onClick={() => (saved.has(rowKey) ? setAsking(true) : onRemoved(true))}
      >
        <DeleteOutlined />
      </IconButton>
      {isAsking && (
        <ConfirmDialog
          title={`Delete ${name}?`}
          confirm="Delete"
          run={remove}
          failure={failure}
          onClose={() => setAsking(false)}
        >
          It is deleted at once, without saving. Past orders stay as they are.
        </ConfirmDialog>
      )}
    </>
  );
}
