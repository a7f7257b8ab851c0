import type { Schemas } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { FilterChips } from '../../ui/Filters.tsx';
import { ListRows, PagedList } from '../../ui/PagedList.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty } from '../../ui/States.tsx';
import { MessageCard } from './MessageCard.tsx';

const empty = (
  <Empty title="No messages">What shoppers write on the contact page comes here.</Empty>
);

export default function MessageList(): ReactElement {
  return (
    <PagedList perPage={25} queryOptions={{ refetchInterval: 10_000 }}>
      <Screen title="Messages" width={820}>
        <FilterChips choices={{ Unread: { is_read: false } }} />
        <ListRows<Schemas['ContactMessage']>
          noun="messages"
          failure="Failed to load messages."
          empty={empty}
        >
          {(messages) =>
            messages.map((message) => <MessageCard key={message.id} message={message} />)
          }
        </ListRows>
      </Screen>
    </PagedList>
  );
}
