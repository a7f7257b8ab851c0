import type { Schemas } from '@asswad/sdk';
import { Alert, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { useSetup } from '../../entities/shop/queries.ts';
import { FilterChips } from '../../ui/Filters.tsx';
import { ListRows, PagedList } from '../../ui/PagedList.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty } from '../../ui/States.tsx';
import { MailCard } from './MailCard.tsx';

const VIEWS = {
  Failed: { status: 'failed' },
  Waiting: { status: 'queued' },
  Sent: { status: 'sent' },
};

function Mails(): ReactElement {
  const { order } = useListContext().filterValues as { order?: number };
  const lacksServer = useSetup().data?.has_mail_server === false;
  return (
    <Screen
      title={order ? `Mail of order #${order}` : 'Mail'}
      width={820}
      actions={
        order && (
          <Button component={Link} to="/mail">
            All mail
          </Button>
        )
      }
    >
      {lacksServer && (
        <Alert severity="warning">
          The shop has no mail server, so mail is only kept here. To reach a customer, copy the link
          from their order.
        </Alert>
      )}
      <FilterChips choices={VIEWS} />
      <ListRows<Schemas['Mail']>
        noun="mails"
        failure="Failed to load the mail."
        empty={<Empty title="No mail" />}
      >
        {(mails) =>
          mails.map((mail) => <MailCard key={mail.id} mail={mail} canSend={!lacksServer} />)
        }
      </ListRows>
    </Screen>
  );
}

export default function MailList(): ReactElement {
  return (
    <PagedList perPage={20} queryOptions={{ refetchInterval: 5000 }}>
      <Mails />
    </PagedList>
  );
}
