import { Box, FormControlLabel, Switch } from '@mui/material';
import type { ReactElement } from 'react';
import { counted } from '../../lib/format.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { ColumnTable } from './ColumnTable.tsx';
import type { Choices, Steps } from './use-import.ts';
import { FORMATS, type Import } from './wording.ts';

const HEADER_ROWS = Array.from(
  { length: 101 },
  (_, row) => [String(row), row === 0 ? 'None' : `Row ${row}`] as const,
);

export function Reading({
  preview,
  correct,
}: {
  preview: Import;
  correct: Steps['correct'];
}): ReactElement {
  // What the server has not taken stays in view, and goes along with the next correction.
  const unsent = correct.isPending || correct.isError ? correct.variables : {};
  const shown = { ...preview, ...unsent };
  const choose = (choices: Choices): void => correct.mutate({ ...unsent, ...choices });
  return (
    <Panel
      title="How the file is read"
      hint={`It is read as ${FORMATS[preview.format]}, with ${counted(preview.columns.length, 'column')}. Correct any that is taken for the wrong thing.`}
    >
      <ColumnTable
        preview={preview}
        columns={unsent.columns ?? preview.columns}
        onChange={(columns) => choose({ columns })}
      />
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          gap: 2,
          '& > div': { flex: '1 1 9rem', maxWidth: { sm: '13rem' } },
        }}
      >
        {preview.sheets.length > 1 && (
          <Choice
            label="Sheet"
            value={shown.sheet ?? ''}
            options={preview.sheets.map((sheet) => [sheet, sheet])}
            onChange={(sheet) => correct.mutate({ sheet })}
          />
        )}
        <Choice
          label="Headings"
          value={String(shown.header_row)}
          options={HEADER_ROWS}
          onChange={(row) => choose({ header_row: Number(row), columns: undefined })}
        />
        <Choice
          label="Decimal mark"
          value={shown.decimal_mark}
          options={[
            ['.', 'Point: 4.99'],
            [',', 'Comma: 4,99'],
          ]}
          onChange={(decimal_mark) => choose({ decimal_mark })}
        />
        <FormControlLabel
          label="Prices are in cents (499 is $4.99)"
          control={
            <Switch
              checked={shown.prices_in_cents}
              onChange={(_, prices_in_cents) => choose({ prices_in_cents })}
            />
          }
        />
      </Box>
    </Panel>
  );
}
