import { changedFields } from '@asswad/browser';
import { addDays, getWeekday, WEEKDAYS } from '@asswad/domain';
import { newIdempotencyKey, type Settings } from '@asswad/sdk';
import { useState, type ReactElement } from 'react';
import { BooleanInput, DateInput, useGetOne } from 'react-admin';
import { useNavigate, useParams } from 'react-router-dom';
import { useSettings } from '../../entities/shop/queries.ts';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { SHOWN_IN_PLACE } from '../../lib/failures.ts';
import { giveUpUnsavedWork } from '../../lib/unsaved-work.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Columns } from '../../ui/Row.tsx';
import { SavingForm } from '../../ui/SavingForm.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Loaded } from '../../ui/States.tsx';
import { Text, isRequired } from '../../ui/inputs.tsx';
import { CopyButton } from './CopyButton.tsx';
import { FlyerPanel } from './FlyerPanel.tsx';
import { SpecialItemsInput } from './SpecialItemsInput.tsx';
import {
  findPriceSlips,
  toSpecialBody,
  toSpecialDraft,
  type Special,
  type SpecialDraft,
} from './specials.ts';
import { api } from '../../providers/api.ts';
import { DeleteButton } from '../../ui/DeleteDialog.tsx';

/** From the coming Thursday, when grocers' flyers start. */
function startDraft(today: string): SpecialDraft {
  const starts_on = addDays(today, (10 - WEEKDAYS.indexOf(getWeekday(today))) % 7);
  return {
    name: 'This week’s specials',
    starts_on,
    ends_on: addDays(starts_on, 6),
    show_prices: false,
    items: [],
  };
}

function SpecialForm({
  special,
  settings,
}: {
  special?: Special;
  settings: Settings;
}): ReactElement {
  const [navigate, { today = '' }] = [useNavigate(), useShopTime()];
  // The same for every try, so that one whose answer was lost makes no second special.
  const [key] = useState(newIdempotencyKey);
  function leaveFor(address: string): void {
    giveUpUnsavedWork();
    void navigate(address, { replace: true });
  }

  async function save(typed: SpecialDraft, earlier: SpecialDraft[]): Promise<string> {
    if (typed.items.length === 0) throw new Error('Add at least one product.');
    const body = toSpecialBody(typed);
    if (special)
      await api.patch('/specials/{id}/', {
        path: { id: special.id },
        body: changedFields(body, ...earlier.map(toSpecialBody)),
      });
    else
      leaveFor(
        `/specials/${(await api.post('/specials/', { header: { 'Idempotency-Key': key }, body })).id}`,
      );
    return `${typed.name.trim()} is saved.`;
  }

  const deletion = special && (
    <DeleteButton
      resource="specials"
      id={special.id}
      name={special.name}
      failure="Failed to delete it."
      onDeleted={() => leaveFor('/specials')}
    >
      Its prices end at once, and its link stops working. Orders keep their prices.
    </DeleteButton>
  );
  return (
    <SavingForm
      values={special ? toSpecialDraft(special) : startDraft(today)}
      save={save}
      findSlips={({ items }) => findPriceSlips(items)}
      failure="Failed to save."
      otherActions={deletion}
    >
      <Panel title="Name and days" hint="It starts and ends at midnight, and both days count.">
        <Columns widths={[2, 1, 1]}>
          <Text source="name" label="Name" maxLength={60} validate={isRequired} />
          <DateInput source="starts_on" label="First day" validate={isRequired} />
          <DateInput source="ends_on" label="Last day" validate={isRequired} />
        </Columns>
        {settings.price_visibility !== 'full' && (
          <BooleanInput
            source="show_prices"
            label="Show these prices to shoppers"
            helperText="In the shop and on the flyer. Every other price stays hidden."
          />
        )}
      </Panel>
      <SpecialItemsInput />
    </SavingForm>
  );
}

export default function SpecialScreen(): ReactElement {
  const id = Number(useParams().id) || 0;
  const query = useGetOne<Special>('specials', { id }, { ...SHOWN_IN_PLACE, enabled: id > 0 });
  const [special, settings] = [query.data, useSettings()];
  return (
    <Screen
      title={id ? (special?.name ?? 'Special') : 'New special'}
      back={{ to: '/specials', label: 'Specials' }}
      actions={special && <CopyButton special={special} />}
      width={820}
    >
      {special && special.state !== 'ended' && <FlyerPanel special={special} />}
      <Loaded<object> query={id ? query : settings} failure="Failed to load the special.">
        {() => settings.data && <SpecialForm key={id} special={special} settings={settings.data} />}
      </Loaded>
    </Screen>
  );
}
