import { pluralize } from '@asswad/domain';
import { Alert, Box, Button } from '@mui/material';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useSettings } from '../../entities/shop/queries.ts';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { fieldMessages, findClientError } from '../../lib/failures.ts';
import { useReload } from '../../lib/use-reload.ts';
import { ActionBar } from '../../ui/ActionBar.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { SlipsDialog } from '../../ui/SlipsDialog.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { Outcome } from './Outcome.tsx';
import { Pictures } from './Pictures.tsx';
import { Reading } from './Reading.tsx';
import { Rows } from './Rows.tsx';
import { useImport, useSteps, type Steps } from './use-import.ts';
import { describeOutcome, STATUSES, type Import } from './wording.ts';

function findSlips(
  { slips, is_name_guessed, tax_marks = [], only_stock_and_prices }: Import,
  hasTaxes: boolean,
): string[] {
  return [
    hasTaxes &&
      !only_stock_and_prices &&
      tax_marks.some(({ codes }) => !codes) &&
      'The file has a tax that is none of the shop’s, so those goods get none. Say what it means under “How the file is read”.',
    is_name_guessed &&
      'The file has no column of names, so its descriptions become the names. If another column holds them, choose it under “How the file is read”.',
    slips &&
      `${pluralize(slips, 'row')} may hold a slip, such as a price far from the old one. See “With notes”.`,
  ].filter((slip) => typeof slip === 'string');
}

function ApplyBar({
  preview,
  steps: { correct, apply },
}: {
  preview: Import;
  steps: Steps;
}): ReactElement {
  const error = correct.error ?? apply.error;
  const { created, changed, pictures, skipped } = preview;
  const [isAsking, setAsking] = useState(false);
  const slips = findSlips(preview, Boolean(useSettings().data?.taxes.length));
  const start = (): void => apply.mutate(undefined, { onSuccess: () => scrollTo({ top: 0 }) });
  const hasWork = created + changed + pictures > 0;
  const leftOut = skipped.length > 0 ? `, ${pluralize(skipped.length, 'row')} left out` : '';
  return (
    <ActionBar problem={Object.values(fieldMessages(error)).join(' ') || error?.message}>
      <Box role="status" sx={{ flex: 1, fontWeight: 600 }}>
        {correct.isPending
          ? 'Reading it again...'
          : `${hasWork ? describeOutcome(preview) : 'Nothing would change'}${leftOut}`}
      </Box>
      {correct.isError && <Button onClick={correct.reset}>Drop this correction</Button>}
      <Button
        variant="contained"
        disabled={!hasWork || correct.isPending || correct.isError || apply.isPending}
        onClick={() => (slips.length > 0 ? setAsking(true) : start())}
      >
        Apply
      </Button>
      {isAsking && (
        <SlipsDialog
          slips={slips}
          confirm="Apply anyway"
          onConfirm={start}
          onClose={() => setAsking(false)}
        />
      )}
    </ActionBar>
  );
}

function Details({ record }: { record: Import }): ReactElement {
  const [steps, { shortMoment }, reload] = [useSteps(record.id), useShopTime(), useReload()];
  const { status, notices } = record;
  // The end of a run changes what every other screen has read.
  const onRunEnd = useEffectEvent(() => void reload());
  useEffect(() => (status === 'running' ? (): void => onRunEnd() : undefined), [status]);
  return (
    <>
      <Soft>
        <Badge {...STATUSES[status]} /> {shortMoment(record.created_at)} · <bdi>{record.by}</bdi>
      </Soft>
      {status !== 'preview' && <Outcome record={record} steps={steps} />}
      {notices.length > 0 && (
        <Alert severity="warning" sx={{ alignItems: 'start' }}>
          <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none', display: 'grid', gap: 0.75 }}>
            {notices.map((notice, index) => (
              <li key={index}>{notice}</li>
            ))}
          </Box>
        </Alert>
      )}
      {status === 'preview' && <Reading preview={record} correct={steps.correct} />}
      {status === 'done' && record.pictures > 0 && <Pictures record={record} />}
      <Rows record={record} />
      {status === 'preview' && <ApplyBar preview={record} steps={steps} />}
    </>
  );
}

export default function ImportScreen(): ReactElement {
  const query = useImport(Number(useParams().id));
  return (
    <Screen
      title={query.data?.file_name ?? 'Import'}
      back={{ to: '/imports', label: 'Import' }}
      width={1080}
    >
      {findClientError(query.error)?.status === 404 ? (
        <Empty title="No such import">Go back, and choose the file again.</Empty>
      ) : (
        <Loaded query={query} failure="Failed to load the import.">
          {(record) => <Details key={record.id} record={record} />}
        </Loaded>
      )}
    </Screen>
  );
}
