import type { ReactElement } from 'react';
import { BooleanInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { CategoryInput } from '../../entities/category/CategoryInput.tsx';
import { Slug } from '../../entities/product/Slug.tsx';
import { Columns, Row } from '../../ui/Row.tsx';
import { Amount, Count, Text, isRequired } from '../../ui/inputs.tsx';
import { CounterFields } from './CounterFields.tsx';
import { StockroomFields } from './StockroomFields.tsx';
import { TaxesInput } from './TaxesInput.tsx';
import { filledVariants, type Draft } from './draft.ts';

interface Props {
  id: number | undefined;
  categoriesFailure: string;
}

const isNamed = Object.assign(
  (name: string) => (name.trim() ? undefined : 'This field is required.'),
  { isRequired: true },
);

export function DetailsFields({ id, categoriesFailure }: Props): ReactElement {
  const variants = filledVariants({ variants: useWatch<Draft, 'variants'>({ name: 'variants' }) });
  return (
    <>
      <Columns widths={[1, 1]}>
        <Text source="name" label="Product Name" maxLength={200} validate={isNamed} />
        <Slug of="product" id={id} />
      </Columns>
      <CategoryInput isOfProduct failure={categoriesFailure} />
      <Text source="description" label="Description" multiline minRows={3} maxLength={10_000} />
      <Columns widths={[1, 1]}>
        <Text
          source="sku"
          label="SKU"
          maxLength={100}
          helperText="Your code or barcode, for imports and photos."
        />
        <Text
          source="search_terms"
          label="Search terms"
          maxLength={1000}
          helperText="Other words that shoppers may type for it."
        />
      </Columns>
      <Columns widths={variants.length > 0 ? [1, 1] : [1, 1, 1]}>
        <Count
          source="stock_quantity"
          label="Stock Quantity"
          validate={isRequired}
          helperText="Shared by the variants that have no stock of their own."
        />
        <Amount
          source="price"
          label="Price"
          helperText={
            variants.length > 0
              ? 'Not used: each variant has its own price.'
              : 'For a product without variants.'
          }
        />
        {variants.length === 0 && (
          <Amount source="originalPrice" label="Former price" helperText="If it is on sale." />
        )}
      </Columns>
      <TaxesInput source="tax_codes" helperText="Basic groceries carry none." />
      <CounterFields id={id} /> <StockroomFields hasVariants={variants.length > 0} />
      <Row>
        <BooleanInput source="is_active" label="Active" />
        <BooleanInput source="is_featured" label="Featured" />
        <BooleanInput source="track_stock" label="Count stock" />
      </Row>
    </>
  );
}
