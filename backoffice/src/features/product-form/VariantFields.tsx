import Add from '@mui/icons-material/Add';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import { Box, Button, IconButton } from '@mui/material';
import type { ReactElement } from 'react';
import { BooleanInput } from 'react-admin';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { Amount, Count, Text } from '../../ui/inputs.tsx';
import { Row } from '../../ui/Row.tsx';
import { blankVariant, filledVariants, isBlank, isWhole, type Draft } from './draft.ts';
import { PricingFields } from './PricingFields.tsx';
import { RemoveButton } from './RemoveButton.tsx';
import type { SavedRows } from './saved-rows.ts';
import { useRows } from './use-rows.ts';

const ROW = {
  display: 'grid',
  gridTemplateAreas: {
    xs: '"name name name remove" "price former stock stock" "pricing pricing pricing move"',
    md: '"name price former stock remove" "pricing pricing pricing pricing move"',
  },
  gridTemplateColumns: { xs: '1fr 1fr 2.5rem 2.75rem', md: '2fr 1fr 1fr 1fr 2.5rem' },
  alignItems: 'start',
  gap: '12px 8px',
  pb: 2,
  borderBottom: '1px solid #e7e0d2',
};

interface Props {
  saved: SavedRows;
  /** Is told whether a row lacks its name or price, when another is asked for. */
  onAdd: (isRefused: boolean) => void;
}

export function VariantFields({ saved, onAdd }: Props): ReactElement {
  const { fields: variants, append, move, drop } = useRows('variants');
  const { getValues } = useFormContext<Draft>();
  const byHand = useController<Draft, 'isOrderedByHand'>({ name: 'isOrderedByHand' }).field;
  const filled = filledVariants({
    variants: useWatch<Draft, 'variants'>({ name: 'variants' }),
  }).length;

  function add(): void {
    const typed = getValues('variants');
    const isRefused = !typed.every(isWhole);
    onAdd(isRefused);
    if (!isRefused) append(blankVariant(), { focusName: `variants.${typed.length}.name` });
  }
  // A blank row is passed over, unless the server has it.
  const needed =
    (key: string) =>
    (value: string, all: Draft): string | undefined => {
      const row = all.variants.find((each) => each.key === key);
      return value.trim() || !row || (isBlank(row) && !saved.has(key)) ? undefined : 'Required';
    };

  return (
    <>
      {variants.map(({ id, key, name }, index) => (
        <Box key={id} role="group" aria-label={`Variant ${index + 1}`} sx={ROW}>
          <Text
            source={`variants.${index}.name`}
            label="Variant Name"
            placeholder="Such as 2 lb"
            maxLength={200}
            validate={needed(key)}
            sx={{ gridArea: 'name' }}
          />
          <Amount
            source={`variants.${index}.price`}
            label="Price"
            validate={needed(key)}
            sx={{ gridArea: 'price' }}
          />
          <Amount
            source={`variants.${index}.originalPrice`}
            label="Former price"
            sx={{ gridArea: 'former' }}
          />
          <Count
            source={`variants.${index}.stock`}
            label="Stock"
            placeholder="Shared"
            sx={{ gridArea: 'stock' }}
          />
          <PricingFields index={index} />
          {index > 0 && index < filled && (
            <IconButton
              aria-label={`Move variant ${index + 1} up`}
              sx={{ gridArea: 'move' }}
              onClick={() => {
                move(index, index - 1);
                byHand.onChange(true);
              }}
            >
              <ArrowUpward />
            </IconButton>
          )}
          <Box sx={{ gridArea: 'remove' }}>
            <RemoveButton
              kind="variants"
              rowKey={key}
              name={name ? `"${name}"` : `variant ${index + 1}`}
              saved={saved}
              onRemoved={(canUndo) => drop(key, canUndo)}
            />
          </Box>
        </Box>
      ))}
      <Row spread>
        <Button variant="outlined" startIcon={<Add />} onClick={add}>
          Add Variant
        </Button>
        {filled > 1 && (
          <BooleanInput
            source="isOrderedByHand"
            label="Show them in this order, not by amount"
            fullWidth={false}
          />
        )}
      </Row>
    </>
  );
}
