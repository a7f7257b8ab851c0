import { Alert, Button } from '@mui/material';
import { useRef, type ReactElement } from 'react';
import { useCloseNotification, useNotify } from 'react-admin';

interface Toast {
  success: (message: string) => void;
  error: (message: string) => void;
  /** Says what was removed, and offers it back. */
  undo: (message: string, undo: () => void) => void;
}

function UndoButton({ undo }: { undo: () => void }): ReactElement {
  const close = useCloseNotification();
  // The button can still be pressed while its toast fades.
  const isDone = useRef(false);
  return (
    <Button
      color="inherit"
      onClick={() => {
        if (isDone.current) return;
        isDone.current = true;
        close();
        undo();
      }}
    >
      Undo
    </Button>
  );
}

export function useToast(): Toast {
  const notify = useNotify();
  return {
    success: (message) => notify(message, { type: 'success', autoHideDuration: 2000 }),
    error: (message) => notify(message, { type: 'error', autoHideDuration: 4000 }),
    undo: (message, undo) =>
      notify(
        <Alert variant="filled" severity="info" icon={false} action={<UndoButton undo={undo} />}>
          {message}
        </Alert>,
        { autoHideDuration: 8000 },
      ),
  };
}
