import { t } from '@asswad/domain';
import { unwrap, type Schemas } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { shop } from '../lib/api.ts';
import { POLICY_TITLES } from '../lib/policies.ts';
import { useQuery } from '../lib/use-query.ts';
import { LoadFailure } from '../ui/EmptyState.tsx';
import { Page, PageHeading } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Skeleton } from '../ui/Skeleton.tsx';
import { NotFoundPage } from './NotFoundPage.tsx';

function Policy({ name }: { name: Schemas['PolicyName'] }): ReactElement {
  const { data, error, retry } = useQuery({
    key: ['policy', name],
    request: () =>
      unwrap(shop().guest.GET('/api/policies/{name}/', { params: { path: { name } } })),
  });
  if (data?.text === '') return <NotFoundPage />;
  const title = t(POLICY_TITLES[name]);
  const blocks = data?.text.split(/\n\s*\n|^(#.*)$/m).filter((block?: string) => block?.trim());
  return (
    <Page
      narrow
      title={title}
      description={t('The shop’s policy on {topic}.', { topic: title.toLowerCase() })}
    >
      <PageHeading title={title} />
      {!blocks &&
        (error ? (
          <LoadFailure title={t('Failed to load this page.')} onRetry={retry} />
        ) : (
          <Skeleton height="24rem" />
        ))}
      {blocks && (
        <Panel>
          {blocks.map((block, at) =>
            block.startsWith('#') ? (
              <h2 key={at} dir="auto">
                {block.replace(/^#+\s*/, '')}
              </h2>
            ) : (
              <p key={at} dir="auto" style={{ whiteSpace: 'pre-line' }}>
                {block.trim()}
              </p>
            ),
          )}
        </Panel>
      )}
    </Page>
  );
}

export default function PolicyPage(): ReactElement {
  const { name } = useParams();
  return name === 'privacy' || name === 'delivery' ? <Policy name={name} /> : <NotFoundPage />;
}
