import { formatCount, pluralize } from '@asswad/domain';
import { pageRange, type Schemas } from '@asswad/sdk';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Pager } from '../../ui/Pager.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Loaded } from '../../ui/States.tsx';
import { RowTable } from './RowTable.tsx';
import { ACTIONS, type Import } from './wording.ts';
import { api } from '../../providers/api.ts';
import { ToggleChip } from '../../ui/Toggle.tsx';

const PER_PAGE = 25;

interface View {
  label: string;
  count?: number;
  filter: { action?: Schemas['ImportAction']; has_notes?: boolean };
}

function listViews({ rows, created, changed, unchanged, skipped }: Import): View[] {
  const of = (action: Schemas['ImportAction'], count: number): View => ({
    label: ACTIONS[action].label,
    count,
    filter: { action },
  });
  const pictureRows = rows - created - changed - unchanged - skipped.length;
  return [
    { label: 'All', count: rows, filter: {} },
    of('create', created),
    of('change', changed),
    of('same', unchanged),
    ...(pictureRows > 0 ? [of('picture', pictureRows)] : []),
    of('skip', skipped.length),
    { label: 'With notes', filter: { has_notes: true } },
  ];
}

function summarize({ products, variants, new_categories, pictures, unpriced }: Import): string {
  const facts = [
    pluralize(products, 'product'),
    variants > products && `${formatCount(variants)} items, counting variants`,
    new_categories > 0 && pluralize(new_categories, 'new category', 'new categories'),
    pictures > 0 && pluralize(pictures, 'picture address', 'picture addresses'),
    unpriced > 0 && `${formatCount(unpriced)} off sale for want of a price`,
  ];
  return facts.filter(Boolean).join(' · ');
}

export function Rows({ record }: { record: Import }): ReactElement {
  const { id, status } = record;
  const views = listViews(record);
  // A correction changes the counts, and with them which pages there are.
  const under = JSON.stringify(views);
  const [state, setState] = useState({ under, label: 'All', page: 1 });
  if (state.under !== under) setState({ ...state, under, page: 1 });
  const { page } = state;
  const { filter } = views.find(({ label }) => label === state.label) ?? {};

  const query = useQuery({
    queryKey: ['import rows', id, status, filter, page],
    queryFn: () =>
      api.page('/product/imports/{id}/rows/', {
        path: { id },
        query: { filter, range: pageRange(page, PER_PAGE) },
      }),
    placeholderData: keepPreviousData,
  });
  function onPageChange(next: number): void {
    setState({ ...state, page: next });
    document.getElementById('rows')?.scrollIntoView();
  }

  return (
    <Panel
      id="rows"
      title={status === 'preview' ? 'What would happen' : 'The rows of the file'}
      hint={summarize(record)}
    >
      <Row>
        {views.map(({ label, count }) => (
          <ToggleChip
            key={label}
            label={count === undefined ? label : `${label} ${formatCount(count)}`}
            isOn={label === state.label}
            onClick={() => setState({ under, label, page: 1 })}
          />
        ))}
      </Row>
      <Loaded query={query} failure="Failed to load the rows.">
        {({ rows, total }) => (
          <>
            {rows.length > 0 ? <RowTable rows={rows} /> : <Soft>No such rows.</Soft>}
            {total > 0 && (
              <Pager noun="rows" perPage={PER_PAGE} {...{ page, total, onPageChange }} />
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
