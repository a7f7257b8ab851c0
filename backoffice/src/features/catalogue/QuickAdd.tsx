import { foldText } from '@asswad/domain';
import { newIdempotencyKey, pageRange } from '@asswad/sdk';
import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { CategoryInput } from '../../entities/category/CategoryInput.tsx';
import { parseOptionalAmount } from '../../lib/amounts.ts';
import { mayLeave } from '../../lib/unsaved-work.ts';
import { Amount, isRequired, Text } from '../../ui/inputs.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { SavingForm } from '../../ui/SavingForm.tsx';
import { api } from '../../providers/api.ts';
import { Modal } from '../../ui/Modal.tsx';

const EMPTY = { name: '', price: '', category: null as number | null };

/** A product without a picture or a count, on sale at once. */
export function QuickAdd({ onClose }: { onClose: () => void }): ReactElement {
  const [key] = useState(newIdempotencyKey);
  async function save({ name, price, category }: typeof EMPTY): Promise<string> {
    const query = { filter: { q: name.trim() }, range: pageRange(1, 20) };
    const alike = await api.get('/product/products/', { query });
    if (alike.some((each) => foldText(each.name) === foldText(name.trim())))
      throw new Error('The shop has a product of this name. For a second one, use Add Product.');
    const body = {
      name,
      price: parseOptionalAmount(price),
      category: Number(category),
      track_stock: false,
    };
    await api.post('/product/products/', { header: { 'Idempotency-Key': key }, body });
    onClose();
    return `${name.trim()} added.`;
  }
  return (
    <Modal title="Quick add" onClose={() => mayLeave() && onClose()}>
      <SavingForm
        values={EMPTY}
        save={save}
        submitLabel="Add it"
        failure="Failed to add the product."
        otherActions={<Button onClick={onClose}>Cancel</Button>}
      >
        <Soft>It is on sale at once, without a picture, and its stock is not counted.</Soft>
        <Text source="name" label="Name" maxLength={200} validate={isRequired} autoFocus />
        <Amount source="price" label="Price" validate={isRequired} />
        <CategoryInput isOfProduct />
      </SavingForm>
    </Modal>
  );
}
