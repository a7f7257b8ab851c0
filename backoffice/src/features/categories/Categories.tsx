import { pluralize } from '@asswad/domain';
import type { Category } from '@asswad/sdk';
import { List } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { mayLeave } from '../../lib/unsaved-work.ts';
import { FilterBar, SearchBox } from '../../ui/Filters.tsx';
import { ListRows, PagedList } from '../../ui/PagedList.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Columns } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty } from '../../ui/States.tsx';
import { CategoryForm } from './CategoryForm.tsx';
import { CategoryRow } from './CategoryRow.tsx';

function ItemCount(): ReactElement {
  const { total } = useListContext();
  return <Soft>{total !== undefined && pluralize(total, 'item')}</Soft>;
}

export default function Categories(): ReactElement {
  const [edited, setEdited] = useState<Category>();
  function edit(category: Category): void {
    if (category.id !== edited?.id && !mayLeave()) return;
    setEdited(category);
    scrollTo({ top: 0 });
  }
  const closeForm = (id: number | undefined): void =>
    setEdited((now) => (now?.id === id ? undefined : now));

  return (
    <Screen title="Categories" width={1080}>
      <Columns widths={[2, 3]} from="md">
        <CategoryForm key={edited?.id} category={edited} onDone={() => closeForm(edited?.id)} />
        <PagedList perPage={25} sort={{ field: 'name', order: 'ASC' }} disableSyncWithLocation>
          <Panel title="All Categories" action={<ItemCount />}>
            <FilterBar>
              <SearchBox hint="Name" />
            </FilterBar>
            <ListRows<Category>
              noun="categories"
              failure="Failed to load categories."
              empty={<Empty title="No categories found" />}
            >
              {(categories) => (
                <List disablePadding>
                  {categories.map((category) => (
                    <CategoryRow
                      key={category.id}
                      category={category}
                      onEdit={() => edit(category)}
                      onDeleted={() => closeForm(category.id)}
                    />
                  ))}
                </List>
              )}
            </ListRows>
          </Panel>
        </PagedList>
      </Columns>
    </Screen>
  );
}
