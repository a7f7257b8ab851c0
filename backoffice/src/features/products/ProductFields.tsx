import type { Product } from '@asswad/sdk';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import {
  AutocompleteInput,
  BooleanInput,
  minValue,
  NumberInput,
  ReferenceInput,
  required,
  TextInput,
  useRecordContext,
} from 'react-admin';
import { dollars } from '../../lib/format.ts';

const PAIR = {
  display: 'grid',
  gridTemplateColumns: { sm: '1fr 1fr' },
  columnGap: 2,
  width: '100%',
};

export function ProductFields(): ReactElement {
  const variants = useRecordContext<Partial<Product>>()?.attributes ?? [];
  return (
    <>
      <Box sx={PAIR}>
        <TextInput source="name" validate={required()} slotProps={{ htmlInput: { dir: 'auto' } }} />
        <ReferenceInput
          source="category"
          reference="categories"
          sort={{ field: 'name', order: 'ASC' }}
        >
          <AutocompleteInput validate={required()} />
        </ReferenceInput>
      </Box>
      {/* Left to itself, an emptied input gives null, and a description is always text. */}
      <TextInput source="description" multiline minRows={3} parse={(text: string) => text} />
      <Box sx={PAIR}>
        <NumberInput
          source="stock_quantity"
          label="Stock quantity"
          min={0}
          validate={[required(), minValue(0)]}
        />
        {variants.length === 0 ? (
          <TextInput
            source="price"
            helperText="In dollars, such as 4.99"
            slotProps={{ htmlInput: { inputMode: 'decimal' } }}
          />
        ) : (
          <Typography variant="body2" color="textSecondary" sx={{ py: 2 }}>
            Sold by variant:{' '}
            {variants.map(({ name, price }) => `${name} ${dollars(price ?? '')}`).join(' · ')}
          </Typography>
        )}
      </Box>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2 }}>
        <BooleanInput source="is_active" label="Active" helperText={false} />
        <BooleanInput source="is_featured" label="Featured" helperText={false} />
        <BooleanInput source="track_stock" label="Count stock" helperText={false} />
      </Box>
    </>
  );
}
