import Add from '@mui/icons-material/Add';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import { Box, Button, IconButton, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { type Validator } from 'react-admin';
import { useRemovableRows } from '../../lib/use-removable-rows.ts';
import { Text, isRequired } from '../../ui/inputs.tsx';

interface Props {
  source: string;
  title: string;
  /** What one row is called. */
  noun: string;
  most: number;
  columns: {
    name: string;
    label: string;
    type?: string;
    maxLength: number;
    flex: number;
    validate?: Validator;
  }[];
}

/** A short list of rows of text, to which staff add. */
export function RowsInput({ source, title, noun, most, columns }: Props): ReactElement {
  const { fields, append, remove } = useRemovableRows(source, noun);
  const blank = Object.fromEntries(columns.map(({ name }) => [name, '']));
  return (
    <Box role="group" aria-label={title} sx={{ display: 'grid', gap: 1.5 }}>
      <Typography variant="subtitle2" component="h3">
        {title}
      </Typography>
      {fields.map(({ id }, index) => (
        <Box key={id} sx={{ display: 'flex', alignItems: 'start', gap: 1 }}>
          {columns.map(({ name, flex, ...input }) => (
            <Text
              key={name}
              source={`${source}.${index}.${name}`}
              validate={isRequired}
              sx={{ flex }}
              {...input}
            />
          ))}
          <IconButton aria-label={`Remove ${noun} ${index + 1}`} onClick={() => remove(index)}>
            <DeleteOutlined />
          </IconButton>
        </Box>
      ))}
      {fields.length < most && (
        <Button startIcon={<Add />} sx={{ justifySelf: 'start' }} onClick={() => append(blank)}>
          Add a {noun}
        </Button>
      )}
    </Box>
  );
}
