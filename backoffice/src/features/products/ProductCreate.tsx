import type { ReactElement } from 'react';
import { Create, SimpleForm } from 'react-admin';
import { ScreenHeading } from '../../ui/ScreenHeading.tsx';
import { ProductFields } from './ProductFields.tsx';

const DEFAULTS = {
  description: '',
  stock_quantity: 0,
  is_active: true,
  is_featured: false,
  track_stock: true,
};

export function ProductCreate(): ReactElement {
  return (
    <>
      <ScreenHeading>Add New Product</ScreenHeading>
      <Create title={false} redirect="list" sx={{ maxWidth: 760 }}>
        <SimpleForm defaultValues={DEFAULTS} warnWhenUnsavedChanges disableInvalidFormNotification>
          <ProductFields />
        </SimpleForm>
      </Create>
    </>
  );
}
