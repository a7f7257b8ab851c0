import { asForm } from '@asswad/sdk';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Alert, Button } from '@mui/material';
import { useRef, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useWrite } from '../../lib/action.ts';
import { fieldMessages } from '../../lib/failures.ts';
import { useDroppedFiles } from '../../lib/use-dropped-files.ts';
import { DropArea } from '../../ui/DropArea.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { Progress } from '../../ui/Progress.tsx';
import type { Import } from './wording.ts';
import { api } from '../../providers/api.ts';

const MAX_BYTES = 20 * 1024 * 1024;

export function FileDrop(): ReactElement {
  const navigate = useNavigate();
  const chooser = useRef<HTMLInputElement>(null);

  async function send([file, ...others]: File[]): Promise<Import> {
    if (!file || others.length > 0) throw new Error('Choose one file at a time.');
    if (file.size > MAX_BYTES) {
      throw new Error(
        `${file.name} is larger than 20 MB. Split it, or take out the columns that are not needed.`,
      );
    }
    return api.post('/product/imports/', { body: { file }, bodySerializer: asForm });
  }
  const { mutate, isPending, error, variables } = useWrite({ mutationFn: send });
  function take(files: File[]): void {
    if (files.length > 0 && !isPending)
      mutate(files, { onSuccess: ({ id }) => void navigate(`/imports/${id}`) });
  }
  useDroppedFiles(take);

  return (
    <>
      <DropArea>
        <input
          ref={chooser}
          hidden
          type="file"
          aria-label="Spreadsheet file"
          accept=".csv,.tsv,.txt,.xlsx"
          onChange={({ target }) => {
            take([...(target.files ?? [])]);
            // So that the same file can be chosen again.
            target.value = '';
          }}
        />
        <div>
          <Button
            variant="contained"
            startIcon={<UploadFileOutlined />}
            disabled={isPending}
            onClick={() => chooser.current?.click()}
          >
            Choose a file
          </Button>
        </div>
        {isPending ? (
          <Progress label="Reading the file">
            Reading <bdi>{variables[0]?.name}</bdi>...
          </Progress>
        ) : (
          <Soft>Or drop it here. CSV, TSV or .xlsx, up to 20 MB and 50,000 rows.</Soft>
        )}
      </DropArea>
      {error && <Alert severity="error">{fieldMessages(error).file ?? error.message}</Alert>}
    </>
  );
}
