import { displayName, formatCount, formatMoney } from '@asswad/domain';
import { type Order, type User } from '@asswad/sdk';
import { useState, type ReactElement } from 'react';
import { useGetOne } from 'react-admin';
import { flushSync } from 'react-dom';
import { Navigate, useParams } from 'react-router-dom';
import { OrderRows } from '../../entities/order/OrderRows.tsx';
import { useSettings } from '../../entities/shop/queries.ts';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { findClientError } from '../../lib/failures.ts';
import { EmailLink, PhoneLink } from '../../ui/ContactLinks.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { Fieldset } from '../../ui/Fieldset.tsx';
import { ListRows, PagedList } from '../../ui/PagedList.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Columns } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Loaded } from '../../ui/States.tsx';
import { AccountPanel } from './AccountPanel.tsx';
import { AccountType } from './AccountType.tsx';
import { MoreMenu } from './MoreMenu.tsx';
import { useGet } from '../../providers/api.ts';

function Spending({ id }: { id: number }): ReactElement {
  const { day } = useShopTime();
  const spending = useGet('/api/users/{id}/spending/', { path: { id } });
  return (
    <Panel title="Spending" hint="Without cancelled orders">
      <Loaded query={spending} failure="Failed to load the spending.">
        {({ order_count, total_spent, last_order_at }) => (
          <Facts
            facts={{
              Orders: formatCount(order_count),
              'Total spent': formatMoney(total_spent),
              'Last order': last_order_at && day(last_order_at),
            }}
          />
        )}
      </Loaded>
    </Panel>
  );
}

function Customer({ user }: { user: User }): ReactElement {
  const hasAccounts = useSettings().data?.owing_enabled === true;
  const facts = {
    Username: user.username,
    Email: user.email && <EmailLink address={user.email} />,
    'Email verified': user.is_email_verified ? 'Yes' : 'No',
    Google: user.google_email,
    Phone: user.phone_number && <PhoneLink number={user.phone_number} dial={user.dial} />,
    Address: user.address,
    Meat: user.hand_slaughtered_only && 'Hand-slaughtered only',
    'Member Since': useShopTime().day(user.date_joined),
  };
  return (
    <Columns widths={[1, 1]} from="md">
      <Fieldset>
        <Panel title="Details" action={<AccountType user={user} />}>
          <Facts facts={facts} />
        </Panel>
        {(hasAccounts || user.has_account) && <AccountPanel user={user} />}
        <Spending id={user.id} />
      </Fieldset>
      <Panel title="Orders">
        <PagedList resource="orders" filter={{ user: user.id }} perPage={8} disableSyncWithLocation>
          <ListRows<Order>
            noun="orders"
            failure="Failed to load orders. Please try again later."
            empty={<Soft>None yet.</Soft>}
          >
            {(orders) => <OrderRows orders={orders} />}
          </ListRows>
        </PagedList>
      </Panel>
    </Columns>
  );
}

function OneCustomer({ onDeleted }: { onDeleted: () => void }): ReactElement {
  const query = useGetOne<User>('customers', { id: Number(useParams().id) || 0 });

  const user = query.data;
  return (
    <Screen
      title={user ? displayName(user) : 'Customer'}
      back={{ to: '/customers', label: 'Customers' }}
      actions={user && <MoreMenu user={user} onDeleted={onDeleted} />}
      width={1080}
    >
      <Loaded
        query={query}
        failure={findClientError(query.error)?.message ?? 'Failed to load the customer.'}
      >
        {(loaded: User) => <Customer user={loaded} />}
      </Loaded>
    </Screen>
  );
}

export default function CustomerScreen(): ReactElement {
  const [isDeleted, setDeleted] = useState(false);
  if (isDeleted) return <Navigate replace to="/customers" />;
  // At once, or the screen would ask again for the account that is gone.
  return <OneCustomer onDeleted={() => flushSync(() => setDeleted(true))} />;
}
