import type { ReactElement } from 'react';
import { AccountLayout } from '../features/account/AccountLayout.tsx';
import { Profile } from '../features/account/Profile.tsx';
import { useSession } from '../stores/session.ts';
import { Page, PageHeading } from '../ui/Page.tsx';

export function ProfilePage(): ReactElement {
  const user = useSession((session) => session.user);
  return (
    <Page title="My Profile" description="Your name, contact details and delivery address.">
      <PageHeading title="My Profile" text="These details fill in the checkout for you." />
      <AccountLayout>{user && <Profile key={user.id} user={user} />}</AccountLayout>
    </Page>
  );
}
