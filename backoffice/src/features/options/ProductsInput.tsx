import { pluralize } from '@asswad/domain';
import { Button, Chip } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { useCategories, withPaths } from '../../entities/category/categories.ts';
import { ProductPicker } from '../../entities/order/ProductPicker.tsx';
import { useAction } from '../../lib/action.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Columns, Row } from '../../ui/Row.tsx';
import type { GroupDraft } from './draft.ts';
import { api } from '../../providers/api.ts';

const SHOWN_AT_ONCE = 100;

export function ProductsInput(): ReactElement {
  const { field } = useController<GroupDraft, 'products'>({ name: 'products' });
  const { getValues } = useFormContext<GroupDraft>();
  const ids = field.value;
  const add = (more: number[]): void =>
    field.onChange([...new Set([...more, ...getValues('products')])]);
  const [count, setCount] = useState(SHOWN_AT_ONCE);
  const shown = ids.slice(0, count);
  const { data: products = [] } = useQuery({
    queryKey: ['products', 'named', shown],
    placeholderData: keepPreviousData,
    async queryFn() {
      const parts = Array.from({ length: Math.ceil(shown.length / SHOWN_AT_ONCE) }, (_, part) => {
        const filter = { id: shown.slice(part * SHOWN_AT_ONCE, (part + 1) * SHOWN_AT_ONCE) };
        return api.get('/product/products/', { query: { filter } });
      });
      return (await Promise.all(parts)).flat();
    },
  });
  const adding = useAction(async (category: number) => {
    const found = await api.get('/product/products/', { query: { filter: { category } } });
    add(found.map(({ id }) => id));
  }, 'Failed to load the category.');
  const categories = withPaths(useCategories().data).map(
    ({ id, path }) => [String(id), path] as const,
  );
  return (
    <Panel
      title="Products"
      hint={`${pluralize(ids.length, 'product offers', 'products offer')} these choices.`}
    >
      <Columns widths={[1, 1]}>
        <ProductPicker
          isOfProducts
          label="Add a product"
          onPick={({ product }) => add([product])}
        />
        <Choice
          label="Add a whole category"
          value=""
          options={[['', 'Choose one'], ...categories]}
          onChange={(id) => adding.mutate(Number(id))}
        />
      </Columns>
      <Row>
        {shown.map((id) => {
          const name = products.find((product) => product.id === id)?.name;
          return (
            name && (
              <Chip
                key={id}
                label={name}
                aria-label={`Take out ${name}`}
                onClick={() => field.onChange(ids.filter((each) => each !== id))}
                onDelete={() => field.onChange(ids.filter((each) => each !== id))}
              />
            )
          );
        })}
        {ids.length > count && (
          <Button onClick={() => setCount(count + SHOWN_AT_ONCE)}>Show more</Button>
        )}
        {ids.length > 1 && <Button onClick={() => field.onChange([])}>Take out all</Button>}
      </Row>
    </Panel>
  );
}
