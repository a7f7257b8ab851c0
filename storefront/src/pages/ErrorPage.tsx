import { CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, ButtonLink } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Page } from '../ui/Page.tsx';

export function ErrorPage({ didNotLoad }: { didNotLoad: boolean }): ReactElement {
  const cause = didNotLoad
    ? 'This page could not be loaded. Please check your connection.'
    : 'Something on this page went wrong on our side.';
  return (
    <Page title="Something went wrong" description={cause}>
      <EmptyState
        icon={CircleAlert}
        heading="h1"
        title="This is the error page"
        text={`${cause} Your cart is safe.`}
      >
        <Button onClick={() => location.reload()}>Reload the page</Button>
        <ButtonLink tone="secondary" to="/">
          Go to the home page
        </ButtonLink>
      </EmptyState>
    </Page>
  );
}
