import { t } from '@asswad/domain';
import { ListPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { rich } from '../../lib/rich-text.tsx';
import { useSending } from '../../lib/use-sending.ts';
import { toOrderItems, type CartLine } from '../../stores/cart-line.ts';
import { Button, ButtonLink, ButtonRow } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { notify } from '../../ui/notify.ts';
import { Skeleton } from '../../ui/Skeleton.tsx';
import { changeList, createList, useLists, type ShoppingList } from './list-calls.ts';
import { NameForm } from './NameForm.tsx';

interface DialogProps {
  title: string;
  lines: CartLine[];
  onSaved: (list: ShoppingList) => void;
  onClose: () => void;
}

function SaveDialog({ title, lines, onSaved, onClose }: DialogProps): ReactElement {
  const { data: lists, error } = useLists();
  const { isSending, failure, send } = useSending();
  const items = toOrderItems(lines);
  const problem = failure ?? (error && t('Your lists did not load. You can still make a new one.'));
  return (
    <Dialog title={title} onClose={onClose}>
      {!lists && !error && <Skeleton height="2.75rem" />}
      {lists && lists.length > 0 && (
        <ButtonRow>
          {lists.map(({ id, name }) => (
            <Button
              key={id}
              tone="secondary"
              disabled={isSending}
              onClick={() => void send(() => changeList(id, { put: items }).then(onSaved))}
            >
              <span>{rich('Add to {name}', { name: <bdi>{name}</bdi> })}</span>
            </Button>
          ))}
        </ButtonRow>
      )}
      {problem && <Notice tone="error">{problem}</Notice>}
      <NameForm
        label={t('Name of a new list')}
        action={t('Make the list')}
        save={(name) => createList({ name, items }).then(onSaved)}
      />
    </Dialog>
  );
}

/** For a customer. */
export default function SaveToList({
  label,
  lines,
}: {
  label: string;
  lines: CartLine[];
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const [savedTo, setSavedTo] = useState<string>();
  function onSaved({ name }: ShoppingList): void {
    setOpen(false);
    setSavedTo(name);
    notify('success', t('Saved to {name}.', { name }));
  }
  return (
    <>
      <Button tone="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <ListPlus size={18} /> {label}
      </Button>
      {savedTo !== undefined && (
        <ButtonLink tone="quiet" to="/lists">
          <span>{rich('Saved to {name}', { name: <bdi>{savedTo}</bdi> })}</span>
        </ButtonLink>
      )}
      {isOpen && (
        <SaveDialog title={label} lines={lines} onSaved={onSaved} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
