import type { Schemas } from '@asswad/sdk';
import { Box, Button, List, ListItem } from '@mui/material';
import type { ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { useAction } from '../../lib/action.ts';
import { useToast } from '../../lib/toast.tsx';
import { Text, isRequired } from '../../ui/inputs.tsx';
import { ListRows, PagedList } from '../../ui/PagedList.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Columns } from '../../ui/Row.tsx';
import { SavingForm } from '../../ui/SavingForm.tsx';
import { Screen } from '../../ui/Screen.tsx';

type Blocked = Schemas['BlockedContact'];

function BlockedRow({ id, contact, reason, created_at, by }: Blocked): ReactElement {
  const [dataProvider, { day }, toast] = [useDataProvider(), useShopTime(), useToast()];
  const blockAgain = useAction(async () => {
    await dataProvider.create('blocked', { data: { contact, reason } });
    return `${contact} is blocked.`;
  }, 'Failed to block.');
  const unblock = useAction(async () => {
    await dataProvider.delete('blocked', { id });
    toast.undo(`${contact} can order again.`, blockAgain.mutate);
  }, 'Failed to unblock.');
  return (
    <ListItem divider disableGutters aria-label={contact}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <strong>
          <bdi>{contact}</bdi>
        </strong>
        <Soft>
          {reason && (
            <>
              <bdi>{reason}</bdi> ·{' '}
            </>
          )}
          <bdi>{by}</bdi>, {day(created_at)}
        </Soft>
      </Box>
      <Button sx={{ flexShrink: 0 }} disabled={unblock.isPending} onClick={() => unblock.mutate()}>
        Unblock
      </Button>
    </ListItem>
  );
}

export default function BlockedList(): ReactElement {
  const dataProvider = useDataProvider();
  async function block(data: Pick<Blocked, 'contact' | 'reason'>): Promise<string> {
    await dataProvider.create('blocked', { data });
    return `${data.contact} is blocked.`;
  }
  return (
    <Screen title="Blocked contacts" back={{ to: '/customers', label: 'Customers' }} width={1080}>
      <Columns widths={[2, 3]} from="md">
        <Panel
          title="Block a contact"
          hint="Their orders are refused, and they are asked to call the shop."
        >
          <SavingForm
            values={{ contact: '', reason: '' }}
            save={block}
            failure="Failed to block."
            submitLabel="Block"
          >
            <Text
              source="contact"
              label="Phone number or e-mail"
              maxLength={254}
              validate={isRequired}
            />
            <Text source="reason" label="Reason, for staff" maxLength={300} />
          </SavingForm>
        </Panel>
        <Panel title="Blocked">
          <PagedList perPage={25}>
            <ListRows<Blocked>
              noun="contacts"
              failure="Failed to load the blocked contacts."
              empty={<Soft>Nobody is blocked.</Soft>}
            >
              {(rows) => (
                <List disablePadding>
                  {rows.map((row) => (
                    <BlockedRow key={row.id} {...row} />
                  ))}
                </List>
              )}
            </ListRows>
          </PagedList>
        </Panel>
      </Columns>
    </Screen>
  );
}
