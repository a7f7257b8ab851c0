import { formatCount, pluralize } from '@asswad/domain';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { mayLeave } from '../../lib/unsaved-work.ts';
import { ActionBar } from '../../ui/ActionBar.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { PictureDrop } from '../../ui/PictureDrop.tsx';
import { Progress } from '../../ui/Progress.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Failure } from '../../ui/States.tsx';
import { PhotoList } from './PhotoList.tsx';
import { MAX_PHOTOS, useBatch, type Photo } from './use-batch.ts';

export default function PhotoBatch(): ReactElement {
  const { photos, due, matching, uploading, tried, stop, remove } = useBatch();
  const those = (wanted: Photo['state']): Photo[] => photos.filter(({ state }) => state === wanted);
  const onRemove = uploading.isPending ? undefined : (photo: Photo): void => remove([photo]);
  const [failed, sending] = [those('failed').length, uploading.variables?.length ?? 0];
  return (
    <Screen title="Add photos" back={{ to: '/imports', label: 'Import' }} width={760}>
      <Panel
        title="Named by SKU or product"
        hint={`Such as RICE-01.jpg or basmati-rice.jpg, and basmati-rice-2.jpg for a second one. Up to ${formatCount(MAX_PHOTOS)} at a time.`}
      >
        <PictureDrop
          multiple
          label="Choose photos"
          prompt="Choose one or more photos."
          onPick={matching.mutate}
        />
        {matching.isPending && <Progress label="Matching">Finding their products...</Progress>}
        {matching.isError && (
          <Failure onRetry={() => matching.mutate(matching.variables)}>
            Failed to match the photos. {matching.error.message}
          </Failure>
        )}
      </Panel>
      <PhotoList title="Failed" photos={those('failed')} onRemove={onRemove} />
      <PhotoList
        title="Not matched"
        hint="These are left out. Rename them, and choose them again."
        photos={those('unmatched')}
        onRemove={onRemove}
      />
      <PhotoList title="Ready" photos={those('ready')} onRemove={onRemove} />
      <PhotoList title="Added" photos={those('added')} />
      {uploading.isPending && (
        <ActionBar problem={undefined}>
          <Progress label="Photos sent" percent={(100 * tried) / sending}>
            {formatCount(tried)} of {pluralize(sending, 'photo')} sent. Keep this screen open.
          </Progress>
          <Button onClick={stop}>Stop</Button>
        </ActionBar>
      )}
      {!uploading.isPending && photos.length > 0 && (
        <ActionBar
          problem={failed > 0 ? `${pluralize(failed, 'photo')} could not be added.` : undefined}
        >
          <Button onClick={() => mayLeave() && remove(photos)}>Clear the list</Button>
          {due.length > 0 && (
            <Button variant="contained" onClick={() => uploading.mutate(due)}>
              {failed === due.length ? 'Retry' : 'Add'} {pluralize(due.length, 'photo')}
            </Button>
          )}
        </ActionBar>
      )}
    </Screen>
  );
}
