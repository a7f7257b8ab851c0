import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { Modal } from '../../ui/Modal.tsx';
import { Soft } from '../../ui/Panel.tsx';
import type { Draft } from './draft.ts';
import { lessSold, type MovedStock } from './moved-stock.ts';

interface Props {
  stocks: MovedStock[];
  onSave: () => void;
  onClose: () => void;
}

function describeMove({ was, stock, sold }: MovedStock): string {
  const cause = sold > 0 ? `${sold} sold` : sold < 0 ? `${-sold} came back` : 'it was changed';
  return `It was ${was ?? 'shared'} when you opened this. Since then ${cause}, and it is now ${stock ?? 'shared'}.`;
}

export function StockDialog({ stocks, onSave, onClose }: Props): ReactElement {
  const { setValue } = useFormContext<Draft>();
  const only = stocks.length === 1 ? stocks[0] : undefined;
  const canSubtract = stocks.some((each) => lessSold(each) !== each.typed);
  function save(subtracts: boolean): void {
    if (subtracts)
      for (const each of stocks)
        setValue(each.field, String(lessSold(each) ?? ''), { shouldDirty: true });
    onClose();
    onSave();
  }
  return (
    <Modal
      title="The stock has moved"
      actions={
        <>
          <Button onClick={onClose}>Go back</Button>
          <Button variant={canSubtract ? 'outlined' : 'contained'} onClick={() => save(false)}>
            Save {only?.typed ?? 'as typed'}
          </Button>
          {canSubtract && (
            <Button variant="contained" onClick={() => save(true)}>
              {only ? `Allow for them: ${lessSold(only) ?? ''}` : 'Allow for them'}
            </Button>
          )}
        </>
      }
      onClose={onClose}
    >
      {stocks.map((each) => (
        <span key={each.field}>
          <strong>
            <bdi>{each.name}</bdi>.
          </strong>{' '}
          {describeMove(each)} You typed {each.typed ?? 'none'}.
        </span>
      ))}
      {canSubtract && (
        <Soft>If your count still includes what those orders hold, allow for them.</Soft>
      )}
    </Modal>
  );
}
