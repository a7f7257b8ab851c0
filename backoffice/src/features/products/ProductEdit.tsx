import type { ReactElement } from 'react';
import { DeleteButton, Edit, SaveButton, SimpleForm, Toolbar } from 'react-admin';
import { ScreenHeading } from '../../ui/ScreenHeading.tsx';
import { ProductFields } from './ProductFields.tsx';

// Reading the product again would reset the form, and lose what has been typed.
const READ_ONCE = { refetchOnWindowFocus: false, refetchOnReconnect: false };

// Pessimistic, since an undoable change is lost if the tab closes before it is sent.
const toolbar = (
  <Toolbar sx={{ justifyContent: 'space-between' }}>
    <SaveButton />
    <DeleteButton
      mutationMode="pessimistic"
      confirmContent="Its pictures and variants go with it. Past orders stay as they are."
    />
  </Toolbar>
);

export function ProductEdit(): ReactElement {
  return (
    <>
      <ScreenHeading>Edit Product</ScreenHeading>
      <Edit
        title={false}
        mutationMode="pessimistic"
        queryOptions={READ_ONCE}
        sx={{ maxWidth: 760 }}
      >
        <SimpleForm toolbar={toolbar} warnWhenUnsavedChanges disableInvalidFormNotification>
          <ProductFields />
        </SimpleForm>
      </Edit>
    </>
  );
}
