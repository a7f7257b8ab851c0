import { Button, type ButtonProps } from '@mui/material';
import { useState, type ReactElement } from 'react';

type Props = Omit<ButtonProps, 'onClick'> & { opens: (close: () => void) => ReactElement };

/** Its dialog starts afresh each time, and outlives a `hidden` button. */
export function DialogButton({ opens, hidden, ...props }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {!hidden && <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...props} />}
      {isOpen && opens(() => setOpen(false))}
    </>
  );
}
