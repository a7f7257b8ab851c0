import { formatCount } from '@asswad/domain';
import { Alert, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Modal } from './Modal.tsx';

const MAX_SHOWN = 8;

interface Props {
  slips: string[];
  /** The words on the button that goes ahead. */
  confirm?: string;
  onConfirm: () => void;
  onClose: () => void;
}

/** Stands between a probable mistake and its being saved. */
export function SlipsDialog({
  slips,
  confirm = 'Save anyway',
  onConfirm,
  onClose,
}: Props): ReactElement {
  function goAhead(): void {
    onClose();
    onConfirm();
  }
  return (
    <Modal
      title="Is this right?"
      actions={
        <>
          <Button onClick={goAhead}>{confirm}</Button>
          <Button variant="contained" autoFocus onClick={onClose}>
            Go back
          </Button>
        </>
      }
      onClose={onClose}
    >
      {slips.slice(0, MAX_SHOWN).map((slip, index) => (
        <Alert key={index} severity="warning">
          {slip}
        </Alert>
      ))}
      {slips.length > MAX_SHOWN && <span>And {formatCount(slips.length - MAX_SHOWN)} more.</span>}
    </Modal>
  );
}
