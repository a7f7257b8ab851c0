import { pluralize } from '@asswad/domain';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { Choice } from '../../ui/Choice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { ColumnTable } from './ColumnTable.tsx';
import { TaxMarks } from './TaxMarks.tsx';
import type { Choices, Steps } from './use-import.ts';
import { FORMATS, type Import } from './wording.ts';
import { Toggle } from '../../ui/Toggle.tsx';

const HEADER_ROWS = Array.from(
  { length: 101 },
  (_, row) => [String(row), row === 0 ? 'None' : `Row ${row}`] as const,
);

/** Each is offered where the file has a column that it is `about`. */
const SWITCHES = [
  {
    name: 'prices_in_cents',
    about: ['price', 'sale_price', 'former_price'],
    label: 'Prices are in cents',
    hint: '499 means $4.99.',
  },
  {
    name: 'recount',
    about: ['stock'],
    label: 'The stock is a fresh count',
    hint: 'Otherwise a count that was imported or exported before is passed over, so what has sold since stays sold.',
  },
  {
    name: 'only_stock_and_prices',
    about: ['stock', 'price'],
    label: 'Only stock and prices',
    hint: 'Nothing is added or renamed. A stock is what is on the shelf, and what open orders hold is taken off.',
  },
  {
    name: 'fetch_pictures',
    about: ['image'],
    label: 'Fetch the pictures',
    hint: 'From the addresses in the file, once it is applied.',
  },
] as const;

/** Said in words, since that column may be far out of view. */
function priceSource({ columns, headings }: Import): string {
  const at = columns.indexOf('price');
  return at < 0
    ? 'None is taken for the price.'
    : `The price comes from ${headings[at] ? `"${headings[at]}"` : `column ${at + 1}`}.`;
}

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
      hint={`It is read as ${FORMATS[preview.format]}${preview.encoding ? ` in ${preview.encoding.toUpperCase()}` : ''}, with ${pluralize(preview.columns.length, 'column')}. ${priceSource(preview)} Correct any column that is taken for the wrong thing.`}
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
        {preview.encodings?.length ? (
          <Choice
            label="Encoding"
            value={shown.encoding ?? ''}
            options={preview.encodings.map(({ encoding, sample }) => [
              encoding,
              `${sample.slice(0, 30)} (${encoding})`,
            ])}
            onChange={(encoding) => choose({ encoding: encoding as Choices['encoding'] })}
          />
        ) : null}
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
      </Box>
      <TaxMarks preview={preview} onChange={(taxes) => choose({ taxes })} />
      <Box sx={{ display: 'grid', justifyItems: 'start', gap: 1 }}>
        {SWITCHES.filter(({ about }) => about.some((field) => preview.columns.includes(field))).map(
          ({ name, label, hint }) => (
            <Toggle
              isSwitch
              key={name}
              label={label}
              hint={hint}
              checked={shown[name] ?? false}
              onChange={(isOn) => choose({ [name]: isOn })}
            />
          ),
        )}
      </Box>
    </Panel>
  );
}
