import { changedFields } from '@asswad/browser';
import { addDays, formatHours, readCount, toLineKey } from '@asswad/domain';
import { newIdempotencyKey } from '@asswad/sdk';
import { Chip } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { BooleanInput, DateInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { useNavigate, useParams } from 'react-router-dom';
import { ProductPicker } from '../../entities/order/ProductPicker.tsx';
import { useOrders } from '../../entities/order/day-orders.ts';
import type { DraftLine } from '../../entities/order/order-lines.ts';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { formatShortDate } from '../../lib/format.ts';
import { findEidAlAdha, findEidAlFitr } from '../../lib/islamic-calendar.ts';
import { useToast } from '../../lib/toast.tsx';
import { giveUpUnsavedWork } from '../../lib/unsaved-work.ts';
import { useRemovableRows } from '../../lib/use-removable-rows.ts';
import { ListedRow } from '../../ui/ListedRow.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Columns, Row } from '../../ui/Row.tsx';
import { SavingForm } from '../../ui/SavingForm.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Loaded } from '../../ui/States.tsx';
import { Amount, Count, Text, isRequired } from '../../ui/inputs.tsx';
import { DaysInput } from './DaysInput.tsx';
import {
  BLANK_DAY,
  BLANK_OCCASION,
  toOccasionBody,
  toOccasionDraft,
  useOccasion,
  type ItemDraft,
  type Occasion,
  type OccasionDraft,
} from './occasions.ts';
import { api } from '../../providers/api.ts';
import { DeleteButton } from '../../ui/DeleteDialog.tsx';

function SuggestedDates(): ReactElement | null {
  const { today } = useShopTime();
  const { reset, getValues } = useFormContext<OccasionDraft>();
  if (!today) return null;
  const suggestions = [
    { name: 'Eid al-Fitr', first: findEidAlFitr(today), count: 1 },
    { name: 'Eid al-Adha', first: findEidAlAdha(today), count: 3 },
  ].sort((a, b) => a.first.localeCompare(b.first));

  function fillIn({ name, first, count }: (typeof suggestions)[number]): void {
    const days = Array.from({ length: count }, (_, at) => ({
      ...structuredClone(BLANK_DAY),
      date: addDays(first, at),
    }));
    const order_by = [addDays(first, -5), today ?? ''].sort().at(-1);
    reset({ ...getValues(), name, order_by, days }, { keepDefaultValues: true });
  }
  return (
    <>
      <Row>
        {suggestions.map((each) => (
          <Chip
            key={each.name}
            label={`${each.name}, expected ${formatShortDate(each.first)}`}
            onClick={() => fillIn(each)}
          />
        ))}
      </Row>
      <Soft>
        These come from the Umm al-Qura calendar. You set the dates, and can move them once the moon
        is sighted.
      </Soft>
    </>
  );
}

function ItemsInput(): ReactElement {
  const { fields, append, remove } = useRemovableRows('items', 'item');
  const [{ getValues }, toast] = [useFormContext<OccasionDraft>(), useToast()];
  function add({ product, attribute, label }: DraftLine): void {
    const item: ItemDraft = {
      product,
      attribute,
      label,
      quota: '',
      deposit: '',
      asks_names: false,
      taken: 0,
    };
    if (getValues('items').some((each) => toLineKey(each) === toLineKey(item)))
      toast.error(`${label} is already on it.`);
    else append(item, { shouldFocus: false });
  }
  return (
    <Panel
      title="Items"
      hint="Each is a product with a price, and its own cuts. Make it inactive to sell it here alone. Orders use the quota, and not the shelf’s stock."
    >
      {(fields as unknown as (ItemDraft & { id: string })[]).map(({ id, label, taken }, index) => (
        <ListedRow
          key={id}
          label={label}
          hint={
            <>
              {taken > 0 && `${taken} taken`}
              <BooleanInput source={`items.${index}.asks_names`} label="Ask for names" />
            </>
          }
          onRemove={() => remove(index)}
        >
          <Count source={`items.${index}.quota`} label="Quota" validate={isRequired} />
          <Amount source={`items.${index}.deposit`} label="Deposit each" />
        </ListedRow>
      ))}
      <ProductPicker isOfAll label="Add a product" onPick={add} />
    </Panel>
  );
}

function OccasionForm({ occasion }: { occasion?: Occasion }): ReactElement {
  const navigate = useNavigate();
  // The same for every try, so that one whose answer was lost makes no second occasion.
  const [key] = useState(newIdempotencyKey);
  function leaveFor(address: string): void {
    giveUpUnsavedWork();
    void navigate(address);
  }

  async function save(typed: OccasionDraft, earlier: OccasionDraft[]): Promise<string> {
    if (typed.items.length === 0) throw new Error('Add at least one product.');
    const body = toOccasionBody(typed);
    const { id, name } = await (occasion
      ? api.patch('/occasions/{id}/', {
          path: { id: occasion.id },
          body: changedFields(body, ...earlier.map(toOccasionBody)),
        })
      : api.post('/occasions/', { header: { 'Idempotency-Key': key }, body }));
    leaveFor(`/occasions/${id}`);
    return `${name} is saved.`;
  }
  const orders =
    useOrders(occasion !== undefined && { occasion: occasion.id, is_open: true }).data ?? [];
  const findSlips = ({ items, days }: OccasionDraft): string[] => [
    ...items.flatMap(({ label, quota, taken }) =>
      (readCount(quota) ?? 0) < taken
        ? `${taken} of ${label} are already ordered, and stay so.`
        : [],
    ),
    ...orders.flatMap(({ id, occasion_day, window_label }) =>
      days[(occasion_day ?? 1) - 1]?.windows.some(
        ({ starts, ends }) => formatHours(starts, ends) === window_label,
      )
        ? []
        : `Order #${id} keeps its time, ${window_label}, which is no longer a window.`,
    ),
  ];

  const deletion = occasion && (
    <DeleteButton
      resource="occasions"
      id={occasion.id}
      name={occasion.name}
      failure="Failed to delete it."
      onDeleted={() => leaveFor('/occasions')}
    >
      Only an occasion without orders can be deleted.
    </DeleteButton>
  );
  return (
    <SavingForm
      values={occasion ? toOccasionDraft(occasion) : BLANK_OCCASION}
      save={save}
      findSlips={findSlips}
      failure="Failed to save."
      otherActions={deletion}
    >
      <Panel
        title="Occasion"
        hint={!occasion && 'Shoppers see it on the home page as soon as it is saved.'}
      >
        {!occasion && <SuggestedDates />}
        <Columns widths={[1, 1]}>
          <Text source="name" label="Name" maxLength={60} validate={isRequired} />
          <DateInput source="order_by" label="Last day to order" validate={isRequired} />
        </Columns>
        <Text
          source="description"
          label="Note for shoppers (optional)"
          multiline
          maxLength={1000}
        />
      </Panel>
      <ItemsInput />
      <DaysInput />
    </SavingForm>
  );
}

export default function OccasionFormScreen(): ReactElement {
  const [{ id }, query] = [useParams(), useOccasion()];
  const back = id
    ? { to: `/occasions/${id}`, label: query.data?.name ?? 'Occasion' }
    : { to: '/occasions', label: 'Occasions' };
  return (
    <Screen title={id ? 'Change the occasion' : 'New occasion'} back={back} width={820}>
      {id ? (
        <Loaded query={query} failure="Failed to load the occasion.">
          {(occasion: Occasion) => <OccasionForm key={id} occasion={occasion} />}
        </Loaded>
      ) : (
        <OccasionForm />
      )}
    </Screen>
  );
}
