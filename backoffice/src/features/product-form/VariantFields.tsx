import Add from '@mui/icons-material/Add';
import { Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { Amount, Count, Text } from '../../ui/inputs.tsx';
import { blankVariant, isBlank, isWhole, type Draft } from './draft.ts';
import type { Ledger } from './ledger.ts';
import { PricingFields } from './PricingFields.tsx';
import { RemoveButton } from './RemoveButton.tsx';
import { useRows } from './use-rows.ts';

const ROW = {
  display: 'grid',
  gridTemplateAreas: {
    xs: '"name name name remove" "price former stock stock" "pricing pricing pricing pricing"',
    md: '"name price former stock remove" "pricing pricing pricing pricing pricing"',
  },
  gridTemplateColumns: { xs: '1fr 1fr 2.5rem 2.75rem', md: '2fr 1fr 1fr 1fr 2.5rem' },
  alignItems: 'start',
  gap: '12px 8px',
  pb: 2,
  borderBottom: '1px solid #e7e0d2',
};

interface Props {
  ledger: Ledger;
  /** Is told whether a row lacks its name or price, when another is asked for. */
  onAdd: (isRefused: boolean) => void;
}

export function VariantFields({ ledger, onAdd }: Props): ReactElement {
  const { fields: variants, append, drop } = useRows('variants');
  const { getValues } = useFormContext<Draft>();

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
      return value.trim() || !row || (isBlank(row) && !ledger.has(key)) ? undefined : 'Required';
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
          <Box sx={{ gridArea: 'remove' }}>
            <RemoveButton
              kind="variants"
              rowKey={key}
              name={name ? `"${name}"` : `variant ${index + 1}`}
              ledger={ledger}
              onRemoved={() => drop(key)}
            />
          </Box>
        </Box>
      ))}
      <div>
        <Button variant="outlined" startIcon={<Add />} onClick={add}>
          Add Variant
        </Button>
      </div>
    </>
  );
}
