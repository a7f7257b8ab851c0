import { t } from '@asswad/domain';
import { Fragment, type ReactElement } from 'react';
import { AccountLayout } from '../features/account/AccountLayout.tsx';
import { DataPanel } from '../features/account/DataPanel.tsx';
import { HalalPanel } from '../features/account/HalalPanel.tsx';
import { Profile } from '../features/account/Profile.tsx';
import { SignInPanel } from '../features/account/SignInPanel.tsx';
import { VerifyNotice } from '../features/account/VerifyNotice.tsx';
import { useSettings } from '../lib/use-settings.ts';
import { useSession } from '../stores/session.ts';
import { Page, PageHeading } from '../ui/Page.tsx';

export default function ProfilePage(): ReactElement {
  const user = useSession((session) => session.user);
  const hasHalal = useSettings()?.halal_enabled === true;
  return (
    <Page
      title={t('My Profile')}
      description={t('Your name, contact details and delivery address.')}
    >
      <PageHeading
        title={t('My Profile')}
        text={t('These details fill in the checkout for you.')}
      />
      <AccountLayout>
        {user && (
          <Fragment key={user.id}>
            <Profile user={user} />
            <VerifyNotice />
            {(hasHalal || user.hand_slaughtered_only) && <HalalPanel user={user} />}
            <SignInPanel user={user} />
            <DataPanel user={user} />
          </Fragment>
        )}
      </AccountLayout>
    </Page>
  );
}
