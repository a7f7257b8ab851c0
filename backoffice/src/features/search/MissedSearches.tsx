import { pluralize } from '@asswad/domain';
import { pageRange, type Schemas } from '@asswad/sdk';
import { Box, Button } from '@mui/material';
import { useId, useState, type ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { Link } from 'react-router-dom';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { useAction } from '../../lib/action.ts';
import { capitalize } from '../../lib/format.ts';
import { useToast } from '../../lib/toast.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Empty } from '../../ui/States.tsx';
import { PairDialog } from './PairDialog.tsx';
import { PanelRows } from './PanelRows.tsx';
import { guest, api } from '../../providers/api.ts';

type Missed = Schemas['MissedSearch'];

function MissedRow({ missed, onPair }: { missed: Missed; onPair: () => void }): ReactElement {
  const { id, q, count, last_at } = missed;
  const [dataProvider, { shortMoment }, wordsId] = [useDataProvider(), useShopTime(), useId()];
  const toast = useToast();
  const listAgain = useAction(
    () => guest.post('/product/missed-searches/', { body: { q } }),
    'Failed to list the search again.',
  );
  const dismiss = useAction(async () => {
    await dataProvider.delete('missed-searches', { id });
    toast.undo(`Dismissed “${q}”.`, listAgain.mutate);
  }, 'Failed to dismiss the search.');
  const look = { size: 'small', 'aria-describedby': wordsId } as const;
  return (
    <Box sx={{ flex: 1, minWidth: 0, display: 'grid', gap: 0.75, overflowWrap: 'anywhere' }}>
      <Row spread>
        <Box component="bdi" id={wordsId} sx={{ fontWeight: 600 }}>
          {q}
        </Box>
        <Soft>{`${pluralize(count, 'time')} · last ${shortMoment(last_at)}`}</Soft>
      </Row>
      <Row>
        <Button {...look} variant="outlined" aria-haspopup="dialog" onClick={onPair}>
          Add as synonym
        </Button>
        <Button
          {...look}
          component={Link}
          to="/products/create"
          state={{ record: { name: capitalize(q) } }}
        >
          Add as product
        </Button>
        <Button
          {...look}
          color="inherit"
          disabled={dismiss.isPending}
          onClick={() => dismiss.mutate()}
        >
          Dismiss
        </Button>
      </Row>
    </Box>
  );
}

export function MissedSearches(): ReactElement {
  // Kept here, since a search that is paired leaves the list while its dialog is still open.
  const [pairing, setPairing] = useState<string>();
  return (
    <Panel
      title="Searched for, not found"
      hint="Most frequent first. A search leaves the list once it finds something."
    >
      <PanelRows<Missed>
        noun="searches"
        perPage={5}
        fetchPage={(...page) =>
          api.page('/product/missed-searches/', { query: { range: pageRange(...page) } })
        }
        empty={
          <Empty title="Nothing is missing">Searches that find nothing will be listed here.</Empty>
        }
      >
        {(missed) => <MissedRow missed={missed} onPair={() => setPairing(missed.q)} />}
      </PanelRows>
      {pairing && <PairDialog missed={pairing} onClose={() => setPairing(undefined)} />}
    </Panel>
  );
}
