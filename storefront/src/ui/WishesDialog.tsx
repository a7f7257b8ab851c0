import { formatProductName, pickChoices, t, trimNames, type Wishes } from '@asswad/domain';
import type { Product } from '@asswad/sdk';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import WishFields from './WishFields.tsx';

interface Props {
  product: Pick<Product, 'name' | 'option_groups'>;
  wishes: Wishes;
  action?: string;
  onSave: (wishes: Wishes) => void;
  onClose: () => void;
}

export default function WishesDialog({
  product,
  wishes: first,
  action = t('Done'),
  onSave,
  onClose,
}: Props): ReactElement {
  const [wishes, setWishes] = useState(first);
  const groups = product.option_groups;
  const [namesError, setNamesError] = useState<string>();
  function save(): void {
    const names = trimNames(wishes.names);
    if (names?.length === 0) {
      setNamesError(t('Please give at least one name'));
      return;
    }
    onSave({
      choices: pickChoices(groups, wishes.choices).map(({ id }) => id),
      note: wishes.note?.trim() ?? '',
      names,
    });
    onClose();
  }
  // It may stand inside the checkout's form, which Enter must not send.
  function saveOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    save();
  }
  return (
    <Dialog title={formatProductName(product.name)} onClose={onClose}>
      <div onKeyDown={saveOnEnter}>
        <WishFields groups={groups} wishes={wishes} onChange={setWishes} namesError={namesError} />
      </div>
      <Button wide onClick={save}>
        {action}
      </Button>
    </Dialog>
  );
}
