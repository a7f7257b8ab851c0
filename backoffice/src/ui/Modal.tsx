import { Dialog, DialogActions, DialogContent, DialogTitle, Stack } from '@mui/material';
import type { KeyboardEventHandler, ReactElement, ReactNode } from 'react';

interface Props {
  title: ReactNode;
  actions?: ReactNode;
  isWide?: boolean;
  onKeyDown?: KeyboardEventHandler;
  /** Without it, only its own buttons close it. */
  onClose: (() => void) | undefined;
  children: ReactNode;
}

export function Modal({ title, actions, isWide, ...props }: Props): ReactElement {
  return (
    <Dialog open fullWidth maxWidth={isWide ? 'sm' : 'xs'} onClose={props.onClose}>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent onKeyDown={props.onKeyDown}>
        <Stack useFlexGap spacing={2} sx={{ pt: 0.75 }}>
          {props.children}
        </Stack>
      </DialogContent>
      {actions && <DialogActions sx={{ flexWrap: 'wrap', rowGap: 1 }}>{actions}</DialogActions>}
    </Dialog>
  );
}
