import { newIdempotencyKey } from '@asswad/sdk';
import { Button, Divider } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { CategoryInput } from '../../entities/category/CategoryInput.tsx';
import { ProductPicker } from '../../entities/order/ProductPicker.tsx';
import { parseOptionalAmount } from '../../lib/amounts.ts';
import { mayLeave } from '../../lib/unsaved-work.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { SavingForm } from '../../ui/SavingForm.tsx';
import { Amount, isRequired, Text } from '../../ui/inputs.tsx';
import { toGoods, type Goods } from './goods.ts';
import { api } from '../../providers/api.ts';
import { Modal } from '../../ui/Modal.tsx';

const BLANK = { name: '', price: '', category: null as number | null };

interface Props {
  code: string;
  onKnown: (goods: Goods) => void;
  onClose: () => void;
}

/** Gives a barcode to a product that the shop has, or to a new one. */
export function UnknownBarcode({ code, onKnown, onClose }: Props): ReactElement {
  const [key] = useState(newIdempotencyKey);
  const [chosen, setChosen] = useState<Goods>();

  async function attach({ product: id, attribute, label }: Goods): Promise<string> {
    const params = { path: { id } };
    const product = await api.get('/product/products/{id}/', params);
    const { barcodes: had = [] } =
      product.attributes.find((each) => each.id === attribute) ?? product;
    const barcodes = [...new Set([...had, code])];
    const body = attribute ? { variants: [{ id: attribute, barcodes }] } : { barcodes };
    onKnown(toGoods(await api.patch('/product/products/{id}/', { ...params, body }), attribute));
    return `${label} has the barcode.`;
  }

  async function create({ name, price, category }: typeof BLANK): Promise<string> {
    const body = {
      name,
      price: parseOptionalAmount(price),
      category: Number(category),
      barcodes: [code],
    };
    onKnown(
      toGoods(
        await api.post('/product/products/', { header: { 'Idempotency-Key': key }, body }),
        null,
      ),
    );
    return `${name.trim()} added.`;
  }

  if (chosen)
    return (
      <ConfirmDialog
        isHarmless
        title={`Give ${code} to ${chosen.label}?`}
        confirm="Give it"
        run={() => attach(chosen)}
        failure="Not saved."
        onClose={() => setChosen(undefined)}
      >
        From now on, this barcode finds it.
      </ConfirmDialog>
    );
  return (
    <Modal title={`Nothing has the barcode ${code}`} onClose={() => mayLeave() && onClose()}>
      <ProductPicker
        isOfAll
        label="Give it to a product"
        onPick={({ attribute }, product) => setChosen(toGoods(product, attribute))}
      />
      <Divider sx={{ typography: 'body2' }}>or add a new one</Divider>
      <SavingForm
        values={BLANK}
        save={create}
        submitLabel="Add it"
        failure="Failed to add the product."
        otherActions={<Button onClick={onClose}>Cancel</Button>}
      >
        <Text source="name" label="Name" maxLength={200} validate={isRequired} />
        <Amount source="price" label="Price" validate={isRequired} />
        <CategoryInput isOfProduct />
      </SavingForm>
    </Modal>
  );
}
