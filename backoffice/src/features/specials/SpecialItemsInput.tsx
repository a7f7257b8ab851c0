import {
  formatUnitPrice,
  fromCents,
  MAX_QUANTITY,
  readCount,
  toCents,
  toLineKey,
} from '@asswad/domain';
import type { Product } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { ProductPicker } from '../../entities/order/ProductPicker.tsx';
import type { DraftLine } from '../../entities/order/order-lines.ts';
import { useToast } from '../../lib/toast.tsx';
import { useRemovableRows } from '../../lib/use-removable-rows.ts';
import { Badge } from '../../ui/Badge.tsx';
import { ListedRow } from '../../ui/ListedRow.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Amount, Count } from '../../ui/inputs.tsx';
import { calculatePrice, readPercent, type ItemDraft, type SpecialDraft } from './specials.ts';

const isPercent = (typed: string): string | undefined =>
  !typed.trim() || (readPercent(typed) || 100) < 100 ? undefined : 'From 1 to 99.';

const isLimit = (typed: string): string | undefined =>
  !typed.trim() || (readCount(typed) || Infinity) <= MAX_QUANTITY ? undefined : 'From 1 to 999.';

function ItemFields({
  index,
  onRemove,
}: {
  index: number;
  onRemove: () => void;
}): ReactElement | null {
  const source = `items.${index}` as const;
  const item = useWatch<SpecialDraft, typeof source>({ name: source }) as ItemDraft | undefined;
  const { setValue } = useFormContext<SpecialDraft>();
  if (!item) return null;
  const { label, regular, unit, percent } = item;
  const cents = calculatePrice(item);
  const hint = (
    <>
      {regular ? `Regular ${formatUnitPrice(regular, unit)}` : 'No regular price'}
      {cents !== undefined && percent && `, so ${formatUnitPrice(fromCents(cents), unit)}`}{' '}
      {!item.isActive && <Badge label="Inactive, so not on the flyer" />}{' '}
      {cents !== undefined && cents >= toCents(regular ?? 0) && (
        <Badge label="Not lower" tone="red" />
      )}
    </>
  );
  const hasEither = (typed: string, { items }: SpecialDraft): string | undefined =>
    typed.trim() || items[index]?.percent.trim() ? undefined : 'Or a percentage.';
  return (
    <ListedRow label={label} hint={hint} onRemove={onRemove}>
      <Amount
        source={`${source}.price`}
        label="Price"
        validate={hasEither}
        onChange={() => setValue(`${source}.percent`, '')}
      />
      <TextInput
        source={`${source}.percent`}
        label="or % off"
        parse={String}
        validate={isPercent}
        onChange={() => setValue(`${source}.price`, '', { shouldValidate: true })}
        slotProps={{ inputLabel: { shrink: true }, htmlInput: { inputMode: 'numeric' } }}
      />
      <Count source={`${source}.limit`} label="Limit" placeholder="None" validate={isLimit} />
    </ListedRow>
  );
}

export function SpecialItemsInput(): ReactElement {
  const { fields, append, remove } = useRemovableRows('items', 'item');
  const [{ getValues }, toast] = [useFormContext<SpecialDraft>(), useToast()];

  function add({ product, attribute, label, weighed }: DraftLine, whole: Product): void {
    const items = getValues('items');
    const { price: regular } = whole.attributes.find(({ id }) => id === attribute) ?? whole;
    // A run of products usually has one percentage.
    const item: ItemDraft = {
      product,
      attribute,
      label,
      regular,
      unit: weighed?.unit ?? 'each',
      isActive: whole.is_active,
      price: '',
      percent: items.at(-1)?.percent ?? '',
      limit: '',
    };
    if (items.some((each) => toLineKey(each) === toLineKey(item)))
      toast.error(`${label} is already on it.`);
    else append(item, { shouldFocus: false });
  }
  return (
    <Panel title="Products" hint="The regular prices stay as they are. A limit is for each order.">
      {fields.map(({ id }, index) => (
        <ItemFields key={id} index={index} onRemove={() => remove(index)} />
      ))}
      <ProductPicker isOfAll label="Add a product" onPick={add} />
    </Panel>
  );
}
