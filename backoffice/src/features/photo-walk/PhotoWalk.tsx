import { formatCount, pluralize } from '@asswad/domain';
import type { Product } from '@asswad/sdk';
import PhotoCameraOutlined from '@mui/icons-material/PhotoCameraOutlined';
import { Button, Card, Stack, Typography } from '@mui/material';
import { useRef, useState, type ChangeEvent, type ReactElement } from 'react';
import { useCategories, withPaths } from '../../entities/category/categories.ts';
import { PICTURE_TYPES } from '../../lib/picture-files.ts';
import { useUnsavedWork } from '../../lib/unsaved-work.ts';
import { useDebouncedValue } from '../../lib/use-debounced-value.ts';
import { ActionBar } from '../../ui/ActionBar.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { CropStep } from './CropStep.tsx';
import { QueueStatus } from './QueueStatus.tsx';
import { useWalk } from './use-walk.ts';
import { TextBox } from '../../ui/TextBox.tsx';

const NEXT_SHOWN = 3;

function ProductLabel({
  product: { name, category_name, sku },
}: {
  product: Product;
}): ReactElement {
  return (
    <Card
      component="article"
      aria-label="To photograph"
      aria-live="polite"
      sx={{ p: 2, overflowWrap: 'anywhere' }}
    >
      <Typography variant="h1" component="h2" dir="auto">
        {name}
      </Typography>
      <Soft>
        <bdi>{category_name}</bdi>
        {sku && ` · ${sku}`}
      </Soft>
    </Card>
  );
}

export default function PhotoWalk(): ReactElement {
  const [typed, setTyped] = useState('');
  const [category, setCategory] = useState('');
  const q = useDebouncedValue(typed).trim();
  const walk = useWalk({ q: q || undefined, category: Number(category) || undefined });
  const aisles = withPaths(useCategories().data).map(({ id, path }) => [String(id), path] as const);
  const [next, ...later] = walk.ahead;

  const camera = useRef<HTMLInputElement>(null);
  // The list may change while the camera is open, and the photo must go to what was on the screen.
  const aimedAt = useRef<Product>(undefined);
  const [photo, setPhoto] = useState<{ product: Product; url: string }>();
  const [problem, setProblem] = useState<string>();
  useUnsavedWork(photo !== undefined);
  function shoot(product: Product): void {
    aimedAt.current = product;
    camera.current?.click();
  }
  function show(shown: typeof photo): void {
    if (photo) URL.revokeObjectURL(photo.url);
    setPhoto(shown);
    setProblem(undefined);
  }
  function onTaken({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file, product] = [target.files?.[0], aimedAt.current ?? next];
    target.value = '';
    aimedAt.current = undefined;
    if (!file || !product) return;
    const url = URL.createObjectURL(file);
    Object.assign(new Image(), {
      onload: () => show({ product, url }),
      onerror: () => setProblem(`${file.name} cannot be read as a picture. Use JPEG, PNG or WebP.`),
      src: url,
    });
  }

  return (
    <Screen title="Photo walk" width={560}>
      <input
        ref={camera}
        hidden
        type="file"
        aria-label="Camera"
        accept={PICTURE_TYPES}
        capture="environment"
        onChange={onTaken}
      />
      {photo ? (
        <>
          <ProductLabel product={photo.product} />
          <CropStep
            key={photo.url}
            url={photo.url}
            problem={problem}
            onRetake={() => shoot(photo.product)}
            onCancel={() => show(undefined)}
            onDone={(bytes) => {
              walk.queue.add({ product: photo.product.id, name: photo.product.name, bytes });
              show(undefined);
              setTyped('');
            }}
          />
        </>
      ) : (
        <>
          {/* Of one height, so that the buttons stay under the thumb. */}
          <Stack useFlexGap spacing={2} sx={{ minHeight: 'min(100dvh - 14rem, 36rem)' }}>
            <Stack direction="row" spacing={1}>
              <Choice
                label="Aisle"
                value={category}
                onChange={setCategory}
                options={[['', 'All aisles'], ...aisles]}
              />
              <TextBox label="Find one" type="search" value={typed} onChange={setTyped} />
            </Stack>
            <Loaded query={walk.products} failure="Failed to load products.">
              {() =>
                next ? (
                  <>
                    <Soft>
                      {pluralize(walk.left, 'product')} without a picture
                      {!q && ', best sellers first'}.
                    </Soft>
                    <ProductLabel product={next} />
                    {later.length > 0 && (
                      <Soft>
                        Then:{' '}
                        {later
                          .slice(0, NEXT_SHOWN)
                          .map(({ name }) => name)
                          .join(' · ')}
                      </Soft>
                    )}
                  </>
                ) : (
                  <Empty
                    title={
                      q
                        ? 'Nothing of that name lacks a picture'
                        : walk.left > 0
                          ? 'You have been through them all'
                          : 'Every product here has a picture'
                    }
                  />
                )
              }
            </Loaded>
            <QueueStatus walk={walk} />
            {walk.skipped.length > 0 && (
              <Button sx={{ alignSelf: 'start' }} onClick={() => walk.setSkipped([])}>
                Bring back {formatCount(walk.skipped.length)} skipped
              </Button>
            )}
          </Stack>
          {next && (
            <ActionBar problem={problem}>
              <Button
                size="large"
                onClick={() => {
                  walk.setSkipped([...new Set([...walk.skipped, next.id])]);
                  setTyped('');
                }}
              >
                Skip
              </Button>
              <Button
                size="large"
                variant="contained"
                sx={{ flex: 1 }}
                startIcon={<PhotoCameraOutlined />}
                onClick={() => shoot(next)}
              >
                Take photo
              </Button>
            </ActionBar>
          )}
        </>
      )}
    </Screen>
  );
}
