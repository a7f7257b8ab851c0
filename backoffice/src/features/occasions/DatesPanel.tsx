import { addDays, isOpen, isPickup, pluralize } from '@asswad/domain';
import { type Order } from '@asswad/sdk';
import { Alert, Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { formatShortDate } from '../../lib/format.ts';
import { listAddress } from '../../lib/list-address.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { PhoneLink } from '../../ui/ContactLinks.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { LinkRows } from '../../ui/LinkRows.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { formatDates, type Occasion } from './occasions.ts';
import { api } from '../../providers/api.ts';

interface Props {
  occasion: Occasion;
  orders: Order[];
}

function ShiftDialog({
  occasion,
  orders,
  by,
  onClose,
}: Props & { by: number; onClose: () => void }): ReactElement {
  // Fixed as it opens, so that a second try or a second device moves it no further.
  const [dates] = useState(occasion.dates.map((date) => addDays(date, by)));
  async function run(): Promise<string> {
    await api.patch('/occasions/{id}/', { path: { id: occasion.id }, body: { dates } });
    return `${occasion.name} is now ${formatDates(dates)}.`;
  }
  const open = orders.filter(isOpen);
  const unreached = open.filter(({ customer_email }) => !customer_email);
  return (
    <ConfirmDialog
      isHarmless
      title={`Move it to ${formatDates(dates)}?`}
      confirm="Move it"
      run={run}
      failure="Failed to move it."
      onClose={onClose}
    >
      <span>
        {pluralize(open.length, 'order moves', 'orders move')} with it, in the same hours. Each
        customer is mailed once.
      </span>
      {unreached.length > 0 && (
        <Alert severity="warning">
          These have no e-mail address, so call them:
          {unreached.map(({ id, customer_name, contact_number, dial }) => (
            <div key={id}>
              #{id} <bdi>{customer_name}</bdi>, <PhoneLink number={contact_number} dial={dial} />
            </div>
          ))}
        </Alert>
      )}
    </ConfirmDialog>
  );
}

export function DatesPanel({ occasion, orders }: Props): ReactElement {
  const { id, dates, order_by, is_open } = occasion;
  const hasPickups = orders.some(isPickup);
  return (
    <Panel
      title="Days"
      hint={`${is_open ? 'Open until' : 'Closed after'} ${formatShortDate(order_by)}`}
    >
      <LinkRows
        rows={dates.map((date, at) => ({
          to: `/cutting?date=${date}&occasion=${id}`,
          title: `Day ${at + 1}: ${formatShortDate(date)}`,
          text: pluralize(
            orders.filter(({ occasion_day }) => occasion_day === at + 1).length,
            'order',
          ),
          end: 'Cutting list',
        }))}
      />
      <Row>
        {[-1, 1].map((by) => (
          <DialogButton
            key={by}
            variant="outlined"
            opens={(close) => <ShiftDialog {...{ occasion, orders, by }} onClose={close} />}
          >
            A day {by < 0 ? 'earlier' : 'later'}
          </DialogButton>
        ))}
        <Button component={Link} to="tags">
          Tags
        </Button>
        {hasPickups && (
          <Button component={Link} to={`/counter?occasion=${id}`}>
            Pickups
          </Button>
        )}
        <Button component={Link} to={listAddress('orders', { occasion: id })}>
          All its orders
        </Button>
      </Row>
    </Panel>
  );
}
