import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { useAction } from '../lib/action.ts';
import { saveFile } from '../lib/save-file.ts';

interface Props {
  name: string;
  /** Asks the server for every row that the list's filter matches. */
  fetchCsv: (filter: object) => Promise<Blob>;
}

export function ExportButton({ name, fetchCsv }: Props): ReactElement {
  const filter = useListContext().filterValues as object;
  const { mutate, isPending } = useAction(async () => {
    saveFile(`${name}-${new Date().toLocaleDateString('sv')}.csv`, await fetchCsv(filter));
    return undefined;
  }, 'Failed to export.');
  return (
    <Button
      variant="outlined"
      startIcon={<DownloadOutlined />}
      disabled={isPending}
      onClick={() => mutate()}
    >
      {isPending ? 'Exporting...' : 'Export CSV'}
    </Button>
  );
}
