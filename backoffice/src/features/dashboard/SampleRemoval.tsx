import { pluralize } from '@asswad/domain';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Loaded } from '../../ui/States.tsx';
import { api } from '../../providers/api.ts';

function Names({ title, of }: { title: string; of: { name: string }[] }): ReactElement | null {
  if (of.length === 0) return null;
  return (
    <div role="group" aria-label={title}>
      <strong>{title}</strong>
      <Soft>{of.map(({ name }) => name).join(', ')}</Soft>
    </div>
  );
}

function RemovalDialog({ onClose }: { onClose: () => void }): ReactElement {
  const going = useQuery({
    queryKey: ['sample shop'],
    gcTime: 0,
    async queryFn() {
      const query = { filter: { is_sample: true } };
      const products = await api.get('/product/products/', { query });
      const categories = (await api.get('/product/categories/')).filter(
        ({ id, is_sample, product_count }) =>
          is_sample && product_count === products.filter(({ category }) => category === id).length,
      );
      return { products, categories };
    },
  });
  async function remove(): Promise<string> {
    await api.delete('/api/setup/sample/');
    return 'The sample shop is gone.';
  }
  return (
    <ConfirmDialog
      title="Remove the sample shop?"
      confirm="Remove"
      isReady={going.isSuccess}
      run={remove}
      failure="Failed to remove the sample shop."
      onClose={onClose}
    >
      This deletes what is named below, and the sample phone number and e-mail address. Orders stay,
      and so does every product and category that you made or edited.
      <Loaded query={going} failure="Failed to load the sample shop.">
        {({ products, categories }) => (
          <>
            <Names title={pluralize(products.length, 'sample product')} of={products} />
            <Names
              title={pluralize(categories.length, 'sample category', 'sample categories')}
              of={categories}
            />
          </>
        )}
      </Loaded>
    </ConfirmDialog>
  );
}

export function SampleRemoval(): ReactElement {
  return (
    <Row>
      <DialogButton
        variant="outlined"
        color="error"
        opens={(close) => <RemovalDialog onClose={close} />}
      >
        Remove the sample shop
      </DialogButton>
      <Soft>Until you do, shoppers can order its products.</Soft>
    </Row>
  );
}
