import { choosePayBy, withRequests } from '@asswad/domain';
import { Alert, Chip } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { BooleanInput } from 'react-admin';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { LinesEditor } from '../../entities/order/LinesEditor.tsx';
import { OccasionSelect } from '../../entities/order/OccasionChoices.tsx';
import { OrderSums } from '../../entities/order/OrderAmounts.tsx';
import { PayBySelect } from '../../entities/order/PayBySelect.tsx';
import { FulfilmentSelect, WindowSelect } from '../../entities/order/WindowSelect.tsx';
import { IF_MISSING } from '../../entities/order/order-facts.ts';
import { addTo, linesToSend, withLine, type DraftLine } from '../../entities/order/order-lines.ts';
import { useSettings } from '../../entities/shop/queries.ts';
import { capitalize } from '../../lib/format.ts';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Columns, Row } from '../../ui/Row.tsx';
import { Amount, Text, isRequired } from '../../ui/inputs.tsx';
import { CallerSearch } from './CallerSearch.tsx';
import { PasteListDialog } from './PasteListDialog.tsx';
import type { Caller, Draft } from './draft.ts';
import { LanguageSelect } from '../../entities/shop/LanguageSelect.tsx';
import { api } from '../../providers/api.ts';
import { Choice } from '../../ui/Choice.tsx';

export function CallerFields(): ReactElement {
  const { setValue } = useFormContext<Draft>();
  const user = useWatch<Draft, 'user'>({ name: 'user' });
  const { field: fulfilment } = useController<Draft, 'fulfilment'>({ name: 'fulfilment' });
  const { field: language } = useController<Draft, 'language'>({ name: 'language' });
  function fillIn(caller: Caller): void {
    for (const name of Object.keys(caller) as (keyof Caller)[])
      setValue(name, caller[name], { shouldDirty: true, shouldValidate: true });
  }
  return (
    <Panel title="Caller">
      <CallerSearch onPick={fillIn} />
      {user && (
        <Row>
          <Chip label={`For the account of ${user.name}`} onDelete={() => setValue('user', null)} />
        </Row>
      )}
      <Columns widths={[1, 1]}>
        <Text source="name" label="Name" maxLength={401} validate={isRequired} />
        <Text
          source="contact_number"
          label="Phone"
          type="tel"
          maxLength={50}
          validate={isRequired}
        />
      </Columns>
      <FulfilmentSelect
        value={fulfilment.value}
        onChange={(chosen) => {
          fulfilment.onChange(chosen);
          setValue('window', null);
        }}
      />
      {fulfilment.value === 'delivery' && (
        <Text
          source="shipping_address"
          label="Address"
          multiline
          maxLength={1000}
          validate={isRequired}
        />
      )}
      <Text source="email" label="E-mail, if they have one" type="email" maxLength={254} />
      <LanguageSelect
        label="Language of their mail"
        value={language.value}
        onChange={language.onChange}
      />
    </Panel>
  );
}

export function ItemFields(): ReactElement {
  const { value: lines, onChange } = useController<Draft, 'lines'>({ name: 'lines' }).field;
  const order_items = linesToSend(lines);
  const [fulfilment, payBy, occasion] = useWatch<Draft, ['fulfilment', 'pay_by', 'occasion']>({
    name: ['fulfilment', 'pay_by', 'occasion'],
  });
  const { data: quote, error } = useQuery({
    queryKey: ['quote', order_items, fulfilment, occasion],
    queryFn: () =>
      api.post('/orders/quote/', {
        body: { order_items, fulfilment, occasion: occasion ?? undefined },
      }),
    enabled: order_items.length > 0,
    placeholderData: keepPreviousData,
  });
  const { getValues, setValue } = useFormContext<Draft>();
  function addPasted(pasted: DraftLine[], notes: string[]): void {
    onChange(pasted.reduce((all, line) => withLine(all, addTo(all, line)), lines));
    setValue('note', withRequests(getValues('note'), notes), { shouldDirty: true });
  }
  const paste = (
    <DialogButton opens={(close) => <PasteListDialog onAdd={addPasted} onClose={close} />}>
      Paste a list
    </DialogButton>
  );
  return (
    <Panel title="Items" hint="Stock is taken only when the order is placed." action={paste}>
      <OccasionSelect
        value={occasion}
        onChange={(id) => {
          setValue('occasion', id);
          setValue('window', null);
        }}
      />
      <LinesEditor
        lines={lines}
        occasion={occasion}
        onSet={(line) => onChange(withLine(lines, line))}
      />
      {error && <Alert severity="error">Failed to work out the total. {error.message}</Alert>}
      {quote && order_items.length > 0 && (
        <OrderSums of={quote} isCash={(payBy ?? 'cash') === 'cash'} />
      )}
    </Panel>
  );
}

export function DeliveryFields(): ReactElement {
  const window = useController<Draft, 'window'>({ name: 'window' }).field;
  const ifMissing = useController<Draft, 'if_missing'>({ name: 'if_missing' }).field;
  const payBy = useController<Draft, 'pay_by'>({ name: 'pay_by' }).field;
  const [fulfilment, user, occasion] = useWatch<Draft, ['fulfilment', 'user', 'occasion']>({
    name: ['fulfilment', 'user', 'occasion'],
  });
  const settings = useSettings().data;
  return (
    <Panel title={capitalize(fulfilment)}>
      <WindowSelect
        fulfilment={fulfilment}
        occasion={occasion}
        none="The earliest with room"
        value={window.value}
        onChange={window.onChange}
      />
      <Columns widths={[1, 1]}>
        <Choice
          label="If something is out"
          value={ifMissing.value}
          options={Object.entries(IF_MISSING)}
          onChange={ifMissing.onChange}
        />
        <Amount source="call_above" label="Call first if above" />
      </Columns>
      {settings && (
        <PayBySelect
          value={payBy.value ?? choosePayBy(settings)}
          fulfilment={fulfilment}
          userId={user?.id}
          onChange={payBy.onChange}
        />
      )}
      {settings?.halal_enabled && (
        <BooleanInput source="hand_slaughtered_only" label="Hand-slaughtered only" />
      )}
      <Text source="note" label="Note for the driver or the packer" multiline maxLength={4000} />
      <BooleanInput
        source="override"
        label={`Take it even if the window is full or closed, the address is outside our area, ${Number(settings?.minimum_order) > 0 ? 'it is below the minimum, ' : ''}${settings?.specials_enabled ? 'it is over a special’s limit, ' : ''}${occasion ? 'pre-orders have closed, ' : ''}or the caller is blocked`}
      />
    </Panel>
  );
}
