import { msg, t } from '@asswad/domain';
import { List } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLists } from '../features/lists/list-calls.ts';
import { ListPanel } from '../features/lists/ListPanel.tsx';
import { ButtonLink } from '../ui/Button.tsx';
import { EmptyState, LoadFailure } from '../ui/EmptyState.tsx';
import { Page, PageHeading } from '../ui/Page.tsx';
import { Skeleton } from '../ui/Skeleton.tsx';

const HOW = msg('Press “Save as a list” in your cart, or “Add to a list” on a product.');

export default function ListsPage(): ReactElement {
  const { data: lists, error, retry, update } = useLists();
  return (
    <Page narrow title={t('My Lists')} description={t('The shopping lists that you keep.')}>
      <PageHeading title={t('My Lists')} text={lists?.[0] && t(HOW)} />
      {!lists &&
        (error ? (
          <LoadFailure title={t('Failed to load your lists.')} onRetry={retry} />
        ) : (
          <Skeleton height="12rem" />
        ))}
      {lists?.map((list) => (
        <ListPanel key={list.id} list={list} reload={() => update()} />
      ))}
      {lists?.length === 0 && (
        <EmptyState icon={List} title={t('You have no lists yet')} text={t(HOW)}>
          <ButtonLink to="/cart">{t('Go to your cart')}</ButtonLink>
        </EmptyState>
      )}
    </Page>
  );
}
