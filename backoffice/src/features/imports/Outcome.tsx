import { pluralize } from '@asswad/domain';
import { Alert, Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { Progress } from '../../ui/Progress.tsx';
import { Row } from '../../ui/Row.tsx';
import type { Steps } from './use-import.ts';
import { describeOutcome, type Import } from './wording.ts';

/** How an import stands, once it is no longer a preview. */
export function Outcome({
  record,
  steps: { apply, undo },
}: {
  record: Import;
  steps: Steps;
}): ReactElement {
  const { status, error, progress, skipped, can_undo } = record;
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {status === 'running' && (
        <Progress label="Progress" percent={progress}>
          {undo.isSuccess ? 'Undoing' : 'Working'}, {progress}%. The shop stays open, and this goes
          on if you leave.
        </Progress>
      )}
      {status === 'done' && (
        <Alert severity="success">
          Applied: {describeOutcome(record)}
          {skipped.length > 0 && `, ${pluralize(skipped.length, 'row')} left out`}.
        </Alert>
      )}
      {status === 'undone' && <Alert severity="info">This import was undone.</Alert>}
      {error && <Alert severity="error">{error}</Alert>}
      {status === 'failed' && apply.error && <Alert severity="error">{apply.error.message}</Alert>}
      {status !== 'running' && (
        <Row>
          <Button
            variant="contained"
            component={Link}
            to={status === 'done' ? '/products' : '/imports'}
          >
            {status === 'done' ? 'See the products' : 'Import a file'}
          </Button>
          {status === 'failed' && (
            <Button variant="outlined" disabled={apply.isPending} onClick={() => apply.mutate()}>
              Try again
            </Button>
          )}
          {can_undo && (
            <Button variant="outlined" color="error" onClick={() => setAsking(true)}>
              Undo
            </Button>
          )}
        </Row>
      )}
      {isAsking && (
        <ConfirmDialog
          title="Undo this import?"
          confirm="Undo"
          run={() => undo.mutateAsync()}
          failure="Failed to undo the import."
          onClose={() => setAsking(false)}
        >
          This takes back what it did ({describeOutcome(record)}): new products are removed, or
          taken off sale if they have been ordered, and changed ones get their old values. What has
          been edited since is kept, what has been sold stays sold, and orders stay as they are.
        </ConfirmDialog>
      )}
    </>
  );
}
