import { formatCount } from '@asswad/domain';
import { type Schemas } from '@asswad/sdk';
import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import { Alert, Button, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useBackups } from '../../entities/shop/queries.ts';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { useAction } from '../../lib/action.ts';
import { saveFile } from '../../lib/save-file.ts';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Loaded } from '../../ui/States.tsx';
import { api } from '../../providers/api.ts';

type Backup = Schemas['Backup'];

const SHOWN_AT_FIRST = 3;

const KINDS: Record<Backup['kind'], string> = {
  daily: 'Daily',
  manual: 'On request',
  migration: 'Before an upgrade',
  restore: 'Before a restore',
};

const formatSize = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${formatCount(Math.round(bytes / 1e5) / 10)} MB`;

function BackupRow({
  backup: { name, kind, created_at, bytes },
}: {
  backup: Backup;
}): ReactElement {
  const moment = useShopTime().shortMoment(created_at);
  const { mutate, isPending } = useAction(async () => {
    saveFile(name, await api.file('/api/backups/{name}/', { path: { name } }));
  }, 'Failed to download.');
  return (
    <li>
      <Row spread>
        <div>
          {moment}
          <Soft>
            {KINDS[kind]}, {formatSize(bytes)}
          </Soft>
        </div>
        <Button
          startIcon={<DownloadOutlined />}
          aria-label={`Download the backup of ${moment}`}
          disabled={isPending}
          onClick={() => mutate()}
        >
          {isPending ? 'Downloading...' : 'Download'}
        </Button>
      </Row>
    </li>
  );
}

export function BackupsSection(): ReactElement {
  const query = useBackups();
  const [showsAll, setShowsAll] = useState(false);
  const { shortMoment } = useShopTime();
  const { mutate, isPending } = useAction(async () => {
    await api.post('/api/backups/');
    return 'The shop is backed up.';
  }, 'Failed to back up.');
  return (
    <Panel
      id="backups"
      title="Backups"
      hint="The shop backs itself up each night and keeps the last 14. Download one now and then, and keep it somewhere safe: it holds all your customers’ details."
      action={
        <Button variant="outlined" disabled={isPending} onClick={() => mutate()}>
          {isPending ? 'Backing up...' : 'Back up now'}
        </Button>
      }
    >
      <Loaded query={query} failure="Failed to load the backups.">
        {({ backups, problem, offsite }) => (
          <>
            {offsite?.copied_at && (
              <div>
                Copied off this machine: {shortMoment(offsite.copied_at)}
                <Soft>
                  {offsite.checked_at
                    ? `Last restored on trial: ${shortMoment(offsite.checked_at)}`
                    : 'Not yet restored on trial.'}
                </Soft>
              </div>
            )}
            {problem && (
              <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
                {problem}
              </Alert>
            )}
            {backups.length === 0 ? (
              <Soft>There is no backup yet.</Soft>
            ) : (
              <Stack component="ul" spacing={1} sx={{ m: 0, p: 0, listStyle: 'none' }}>
                {(showsAll ? backups : backups.slice(0, SHOWN_AT_FIRST)).map((backup) => (
                  <BackupRow key={backup.name} backup={backup} />
                ))}
              </Stack>
            )}
            {!showsAll && backups.length > SHOWN_AT_FIRST && (
              <Button onClick={() => setShowsAll(true)}>Show all {backups.length}</Button>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
