import { pluralize } from '@asswad/domain';
import { useState, type ReactElement } from 'react';
import { findThumbnail } from '../../entities/product/product-facts.ts';
import { useDebouncedValue } from '../../lib/use-debounced-value.ts';
import { LinkRows } from '../../ui/LinkRows.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Loaded } from '../../ui/States.tsx';
import { Thumbnail } from '../../ui/Thumbnail.tsx';
import { useShopperSearch } from './use-shopper-search.ts';
import { TextBox } from '../../ui/TextBox.tsx';

export function TrialSearch(): ReactElement {
  const [typed, setTyped] = useState('');
  const q = useDebouncedValue(typed.trim());
  const query = useShopperSearch(q);
  const found = query.data;
  return (
    <Panel title="Try a search" hint="What a shopper finds, in their order. A try is not counted.">
      <div>
        <TextBox type="search" label="Search as a shopper" value={typed} onChange={setTyped} />
        <Soft>
          <span role="status">
            {found && `${pluralize(found.total, 'product')} found`}
            {found && found.total > found.rows.length && `, these ${found.rows.length} first`}
          </span>
        </Soft>
      </div>
      {q && (
        <Loaded query={query} failure="Failed to search.">
          {({ rows }) =>
            rows.length > 0 && (
              <LinkRows
                rows={rows.map((product) => ({
                  to: `/products/${product.id}`,
                  start: <Thumbnail src={findThumbnail(product)} />,
                  title: <bdi>{product.name}</bdi>,
                  text: <bdi>{product.category_name}</bdi>,
                }))}
              />
            )
          }
        </Loaded>
      )}
    </Panel>
  );
}
