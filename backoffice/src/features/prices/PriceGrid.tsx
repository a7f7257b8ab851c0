import { Box } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useCategories, withPaths } from '../../entities/category/categories.ts';
import { useDebouncedValue } from '../../lib/use-debounced-value.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Failure, Loaded } from '../../ui/States.tsx';
import { GridBar } from './GridBar.tsx';
import { GridTable } from './GridTable.tsx';
import { ReviewScreen } from './ReviewScreen.tsx';
import { useEdits } from './use-edits.ts';
import { PER_PAGE, useRows } from './use-rows.ts';
import { TextBox } from '../../ui/TextBox.tsx';

export default function PriceGrid(): ReactElement {
  const [typed, setTyped] = useState('');
  const [category, setCategory] = useState('');
  const [isReviewing, setReviewing] = useState(false);
  const q = useDebouncedValue(typed).trim();
  const rows = useRows({ q: q || undefined, category: Number(category) || undefined });
  const [editing, categories] = [useEdits(), useCategories()];

  function review(isOpen: boolean): void {
    setReviewing(isOpen);
    rows.clearSelection();
    scrollTo({ top: 0 });
  }
  function turnTo(page: number): void {
    rows.setPage(page);
    scrollTo({ top: 0 });
  }

  if (isReviewing) return <ReviewScreen editing={editing} onClose={() => review(false)} />;
  return (
    <Screen title="Prices and stock" width={1080}>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          gap: 1.5,
          '& > *': { flex: '1 1 9rem', maxWidth: { sm: '20rem' } },
        }}
      >
        <TextBox
          type="search"
          label="Search"
          placeholder="Name or SKU"
          value={typed}
          onChange={setTyped}
        />
        <Choice
          label="Category"
          value={category}
          options={[
            ['', 'All'],
            ...withPaths(categories.data).map(({ id, path }) => [String(id), path] as const),
          ]}
          onChange={setCategory}
        />
      </Box>
      {categories.error && (
        <Failure onRetry={categories.refetch}>Failed to load categories.</Failure>
      )}
      <Soft>
        <Box component="span" sx={{ '@media (pointer: coarse)': { display: 'none' } }}>
          Enter and the arrow keys move down and up, and Escape restores a cell.{' '}
        </Box>
        Tick rows to change their prices by a percentage. A shared count is one for all the variants
        that show it.
      </Soft>
      <Loaded query={rows.query} failure="Failed to load prices.">
        {({ rows: shown, total }) => (
          <>
            {shown.length > 0 ? (
              <GridTable
                rows={shown}
                selected={rows.selected}
                select={rows.select}
                editing={editing}
              />
            ) : (
              <Empty title="No products found">Change the search or the category.</Empty>
            )}
            {total > 0 && (
              <Pager
                noun="rows"
                page={rows.page}
                perPage={PER_PAGE}
                total={total}
                onPageChange={turnTo}
              />
            )}
          </>
        )}
      </Loaded>
      <GridBar rows={rows} editing={editing} onReview={() => review(true)} />
    </Screen>
  );
}
