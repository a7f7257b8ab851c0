import { pluralize } from '@asswad/domain';
import { asForm } from '@asswad/sdk';
import { Alert, Button } from '@mui/material';
import { useRef, useState, type ReactElement } from 'react';
import { useAction } from '../../lib/action.ts';
import { fieldMessages } from '../../lib/failures.ts';
import { ExportButton } from '../../ui/ExportButton.tsx';
import { Row } from '../../ui/Row.tsx';
import { api } from '../../providers/api.ts';

/** Out to a translator as a spreadsheet, and back. */
export function TextFiles(): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);
  const [skipped, setSkipped] = useState<string[]>([]);
  const importing = useAction(async (file: File) => {
    setSkipped([]);
    const saved = await api.post('/translations/import/', {
      body: { file },
      bodySerializer: asForm,
    });
    setSkipped(saved.skipped);
    return `${pluralize(saved.changed, 'translation')} changed.`;
  });
  return (
    <>
      <Row>
        <ExportButton name="translations" fetchCsv={() => api.file('/translations/export/')} />
        <Button
          variant="outlined"
          disabled={importing.isPending}
          onClick={() => chooser.current?.click()}
        >
          {importing.isPending ? 'Importing...' : 'Import a file'}
        </Button>
        <input
          ref={chooser}
          hidden
          type="file"
          aria-label="File of translations"
          accept=".csv,.tsv,.txt,.xlsx"
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) importing.mutate(file);
            target.value = '';
          }}
        />
      </Row>
      {importing.error && (
        <Alert severity="error">
          {fieldMessages(importing.error).file ?? importing.error.message}
        </Alert>
      )}
      {skipped.length > 0 && (
        <Alert severity="warning" onClose={() => setSkipped([])}>
          These were left out:
          {skipped.map((line, at) => (
            <div key={at}>{line}</div>
          ))}
        </Alert>
      )}
    </>
  );
}
