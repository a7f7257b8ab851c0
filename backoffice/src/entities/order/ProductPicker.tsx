import { pageRange, type Product, type Schemas } from '@asswad/sdk';
import { Autocomplete, Box, TextField } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useDebouncedValue } from '../../lib/use-debounced-value.ts';
import { useCan } from '../../providers/use-can.ts';
import { Soft } from '../../ui/Panel.tsx';
import { Thumbnail } from '../../ui/Thumbnail.tsx';
import { lineKey, type DraftLine } from './order-lines.ts';
import { listChoices, toLine, type Choice } from './product-choices.ts';
import { api } from '../../providers/api.ts';

interface Props {
  label: string;
  /** Before anything is typed, offers this product's variants and the rest of its category. */
  like?: number | null;
  /** Offers each product once, whatever its variants and stock. */
  isOfProducts?: boolean;
  /** Also offers what is sold out or off sale. */
  isOfAll?: boolean;
  onPick: (line: DraftLine, product: Product) => void;
}

const asOneChoice = (product: Product): Choice[] =>
  listChoices(product)
    .slice(0, 1)
    .map((choice) => ({
      ...choice,
      label: product.name,
      hint: product.category_name,
      isSoldOut: false,
    }));

export function ProductPicker({ label, like, isOfProducts, isOfAll, onPick }: Props): ReactElement {
  const [typed, setTyped] = useState('');
  const seesPrices = useCan('catalog:read');
  const q = useDebouncedValue(typed.trim());
  const filters = !q && like ? [{ id: [like] }, { related_to: like }] : [{ q: q || undefined }];
  function find(filter: Schemas['ProductFilter']): Promise<Product[]> {
    const query = {
      filter: { ...filter, is_active: isOfAll ? undefined : true },
      range: pageRange(1, 20),
    };
    return api.get('/product/products/', { query });
  }
  const { data, isFetching, isError } = useQuery({
    queryKey: ['products', 'picker', filters, isOfAll],
    queryFn: async () => (await Promise.all(filters.map(find))).flat(),
    placeholderData: keepPreviousData,
  });
  return (
    <Autocomplete<Choice>
      autoHighlight
      openOnFocus
      value={null}
      inputValue={typed}
      onInputChange={(_, text, reason) => reason === 'input' && setTyped(text)}
      options={
        data?.flatMap((product) => (isOfProducts ? asOneChoice : listChoices)(product)) ?? []
      }
      filterOptions={(options) => options}
      getOptionKey={lineKey}
      // Enter must not pick from the results of what was typed before.
      getOptionDisabled={({ isSoldOut }) =>
        (isSoldOut && !isOfAll) || isFetching || q !== typed.trim()
      }
      loading={isFetching}
      noOptionsText={isError ? 'Failed to fetch products.' : 'No product matches.'}
      onChange={(_, choice) => {
        setTyped('');
        if (choice) onPick(toLine(choice), choice.whole);
      }}
      renderOption={({ key, ...props }, choice) => (
        <Box component="li" key={key} {...props} sx={{ gap: 1.5, fontFamily: 'system-ui' }}>
          <Thumbnail src={choice.picture} size={36} />
          <div>
            <bdi>{choice.label}</bdi>
            <Soft>
              {seesPrices ? choice.hint : choice.isSoldOut && 'Sold out'}
              {choice.whole.halal.slaughter && ` · ${choice.whole.halal.slaughter}-slaughtered`}
            </Soft>
          </div>
        </Box>
      )}
      renderInput={(params) => <TextField {...params} label={label} placeholder="Search" />}
    />
  );
}
