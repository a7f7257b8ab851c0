import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import { Button } from '@mui/material';
import { use, type ReactElement } from 'react';
import { ListContext } from 'react-admin';
import { useAction } from '../lib/action.ts';
import { saveFile } from '../lib/save-file.ts';

interface Props {
  name: string;
  /** Ends the file's name. By default, today. */
  period?: string;
  label?: string;
  /** Asks the server for the rows. Inside a list, it is given the list's filter. */
  fetchCsv: (filter: object) => Promise<Blob>;
}

export function ExportButton({
  name,
  period,
  label = 'Export CSV',
  fetchCsv,
}: Props): ReactElement {
  const filter = (use(ListContext)?.filterValues ?? {}) as object;
  const { mutate, isPending } = useAction(async () => {
    saveFile(
      `${name}-${period ?? new Date().toLocaleDateString('sv')}.csv`,
      await fetchCsv(filter),
    );
  }, 'Failed to export.');
  return (
    <Button
      variant="outlined"
      startIcon={<DownloadOutlined />}
      disabled={isPending}
      onClick={() => mutate()}
    >
      {isPending ? 'Exporting...' : label}
    </Button>
  );
}
