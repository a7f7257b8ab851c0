import { Alert, Button } from '@mui/material';
import { useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { useAction } from '../lib/action.ts';
import { fieldMessages } from '../lib/failures.ts';
import { DialogButton } from './DialogButton.tsx';
import { Modal } from './Modal.tsx';
import { SlipsDialog } from './SlipsDialog.tsx';

interface Props {
  title: string;
  /** The words on the button that does it. */
  confirm: string;
  /** Those on the one that does not, where "Cancel" would mislead. */
  dismiss?: string;
  isHarmless?: boolean;
  isReady?: boolean;
  /** What is probably a mistake in it, and is asked about before it is run. */
  slips?: string[];
  /** A text that it gives is said once it is done. */
  run: () => Promise<unknown>;
  failure: string;
  /** Only once it is done, and the screen shows it. */
  onDone?: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks first, and stays open with the cause if it fails. */
export function ConfirmDialog(props: Props): ReactElement {
  const { title, confirm, isHarmless, isReady = true, run, failure, onClose, children } = props;
  const { mutate, isPending, error } = useAction(run);
  function onSuccess(): void {
    props.onDone?.();
    onClose();
  }
  const [isAsking, setAsking] = useState(false);
  const goAhead = (): void => mutate(undefined, { onSuccess });
  const submit = (): void => (props.slips?.length ? setAsking(true) : goAhead());
  // As in a form, which this cannot be: it may stand inside one. In a picker, Enter picks.
  function submitOnEnter({ key, target }: KeyboardEvent): void {
    const isField = target instanceof HTMLInputElement && target.role !== 'combobox';
    if (key === 'Enter' && isField && isReady && !isPending) submit();
  }
  return (
    <Modal
      title={title}
      actions={
        <>
          <Button disabled={isPending} onClick={onClose}>
            {props.dismiss ?? 'Cancel'}
          </Button>
          <Button
            variant="contained"
            color={isHarmless ? 'primary' : 'error'}
            disabled={isPending || !isReady}
            onClick={submit}
          >
            {confirm}
          </Button>
        </>
      }
      onKeyDown={submitOnEnter}
      onClose={isPending ? undefined : onClose}
    >
      {children}
      {error && (
        <Alert severity="error">
          {failure} {Object.values(fieldMessages(error)).join(' ') || error.message}
        </Alert>
      )}
      {isAsking && (
        <SlipsDialog
          slips={props.slips ?? []}
          onConfirm={goAhead}
          onClose={() => setAsking(false)}
        />
      )}
    </Modal>
  );
}

/** For what destroys something. It is named as the button that then does it. */
export function ConfirmButton(props: Omit<Props, 'onClose'>): ReactElement {
  return (
    <DialogButton color="error" opens={(close) => <ConfirmDialog {...props} onClose={close} />}>
      {props.confirm}
    </DialogButton>
  );
}
