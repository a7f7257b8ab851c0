import { pluralize } from '@asswad/domain';
import { type Category } from '@asswad/sdk';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import EditOutlined from '@mui/icons-material/EditOutlined';
import { Box, Button, IconButton, ListItem, Link as TextLink, Tooltip } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useCategories } from '../../entities/category/categories.ts';
import { MoveDialog } from '../../entities/category/MoveDialog.tsx';
import { listAddress } from '../../lib/list-address.ts';
import { useReload } from '../../lib/use-reload.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DeleteDialog } from '../../ui/DeleteDialog.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { Thumbnail } from '../../ui/Thumbnail.tsx';
import { api } from '../../providers/api.ts';
import { Modal } from '../../ui/Modal.tsx';

interface Props {
  category: Category;
  onEdit: () => void;
  onDeleted: () => void;
}

const FAILURE = 'Failed to delete the category.';

export function CategoryRow({ category, onEdit, onDeleted }: Props): ReactElement {
  const { id, name, slug, product_count } = category;
  const reload = useReload();
  const [isDeleting, setDeleting] = useState(false);
  const all = useCategories().data ?? [];
  const [holder, inside] = [
    all.find((each) => each.id === category.parent),
    all.filter(({ parent }) => parent === id),
  ];
  const dialog = { failure: FAILURE, onClose: (): void => setDeleting(false) };

  function askFirst(): void {
    // Which question is asked depends on its products, and someone may have added one.
    void reload();
    setDeleting(true);
  }
  async function moveAndDelete(to: number): Promise<string> {
    await api.patch('/product/products/', { body: { filter: { category: id }, category: to } });
    await api.delete('/product/categories/{id}/', { path: { id } });
    onDeleted();
    return 'Deleted!';
  }

  return (
    <ListItem divider disableGutters aria-label={name} sx={{ gap: 1.5 }}>
      <Thumbnail src={category.image} srcSet={category.srcset} size={52} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <strong>
          <bdi>{name}</bdi>
        </strong>{' '}
        {category.is_sample && <Badge label="Sample" />}
        <Soft>
          {holder && (
            <>
              In <bdi>{holder.name}</bdi> ·{' '}
            </>
          )}
          {inside.length > 0 && `${inside.length} inside · `}
          <bdi>{slug}</bdi> ·{' '}
          <TextLink component={Link} to={listAddress('products', { category: id })} noWrap>
            {pluralize(product_count, 'product')}
          </TextLink>
        </Soft>
      </Box>
      <Box sx={{ flexShrink: 0 }}>
        <Tooltip title="Edit">
          <IconButton color="primary" onClick={onEdit}>
            <EditOutlined />
          </IconButton>
        </Tooltip>
        <Tooltip title="Delete">
          <IconButton color="error" onClick={askFirst}>
            <DeleteOutlined />
          </IconButton>
        </Tooltip>
      </Box>
      {isDeleting && inside.length > 0 && (
        <Modal
          title={`"${name}" has categories inside it`}
          actions={<Button onClick={dialog.onClose}>Close</Button>}
          onClose={dialog.onClose}
        >
          Move or delete these first: {inside.map((each) => each.name).join(', ')}.
        </Modal>
      )}
      {isDeleting && inside.length === 0 && product_count === 0 && (
        <DeleteDialog
          {...dialog}
          resource="categories"
          id={id}
          name={`"${name}"`}
          onDeleted={onDeleted}
        >
          It holds no products.
        </DeleteDialog>
      )}
      {isDeleting && inside.length === 0 && product_count > 0 && (
        <MoveDialog
          {...dialog}
          title={`Delete "${name}"?`}
          confirm="Move and delete"
          except={id}
          run={moveAndDelete}
        >
          It holds {pluralize(product_count, 'product')}, which must move to another category first.
        </MoveDialog>
      )}
    </ListItem>
  );
}
