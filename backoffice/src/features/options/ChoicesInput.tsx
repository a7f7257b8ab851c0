import { readCount } from '@asswad/domain';
import Add from '@mui/icons-material/Add';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import { Box, Button, IconButton } from '@mui/material';
import type { ReactElement } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { Amount, Count, Text } from '../../ui/inputs.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { BLANK_CHOICE, type GroupDraft } from './draft.ts';

const MAX_CHOICES = 30;
const ROW = {
  display: 'grid',
  gridTemplateAreas: { xs: '"name name name" "fee bags buttons"', sm: '"name fee bags buttons"' },
  gridTemplateColumns: { xs: '1fr 1fr auto', sm: '1fr 8rem 6rem auto' },
  alignItems: 'start',
  gap: 1,
  mb: { xs: 2, sm: 0 },
};

const isBagCount = (typed: string): string | undefined =>
  !typed.trim() || (readCount(typed) || Infinity) <= 20 ? undefined : 'From 1 to 20.';

export function ChoicesInput(): ReactElement {
  const { fields, append, remove, swap } = useFieldArray<GroupDraft, 'choices'>({
    name: 'choices',
  });
  const isOne = useWatch<GroupDraft, 'kind'>({ name: 'kind' }) === 'one';
  return (
    <Panel
      title="Choices"
      hint="A fee is for each piece that is ordered. Fill in Bags only where a choice sets their number. A group in which all do splits no total on the cutting list."
    >
      {fields.map(({ id }, at) => (
        <Box key={id} role="group" aria-label={`Choice ${at + 1}`} sx={ROW}>
          <Text
            source={`choices.${at}.name`}
            label={isOne && at === 0 ? 'Choice (the default)' : 'Choice'}
            maxLength={60}
            sx={{ gridArea: 'name' }}
          />
          <Amount source={`choices.${at}.fee`} label="Fee" />
          <Count source={`choices.${at}.bags`} label="Bags" validate={isBagCount} />
          <div>
            <IconButton
              aria-label={`Move choice ${at + 1} up`}
              disabled={at === 0}
              onClick={() => swap(at, at - 1)}
            >
              <ArrowUpward />
            </IconButton>
            <IconButton
              aria-label={`Remove choice ${at + 1}`}
              disabled={fields.length === 1}
              onClick={() => remove(at)}
            >
              <DeleteOutlined />
            </IconButton>
          </div>
        </Box>
      ))}
      {fields.length < MAX_CHOICES && (
        <Button
          startIcon={<Add />}
          sx={{ alignSelf: 'start' }}
          onClick={() => append(BLANK_CHOICE)}
        >
          Add a choice
        </Button>
      )}
    </Panel>
  );
}
