import type { ReactElement, ReactNode } from 'react';
import { useDataProvider } from 'react-admin';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { DialogButton } from './DialogButton.tsx';

interface Props {
  resource: string;
  id: number;
  /** What goes, as it follows the word "Delete". */
  name: string;
  failure: string;
  onClose: () => void;
  onDeleted?: () => void;
  children: ReactNode;
}

export function DeleteDialog({ resource, id, name, onDeleted, ...dialog }: Props): ReactElement {
  const dataProvider = useDataProvider();
  async function run(): Promise<string> {
    await dataProvider.delete(resource, { id });
    onDeleted?.();
    return 'Deleted!';
  }
  return <ConfirmDialog title={`Delete ${name}?`} confirm="Delete" run={run} {...dialog} />;
}

export function DeleteButton(props: Omit<Props, 'onClose'>): ReactElement {
  return (
    <DialogButton color="error" opens={(close) => <DeleteDialog {...props} onClose={close} />}>
      Delete
    </DialogButton>
  );
}
