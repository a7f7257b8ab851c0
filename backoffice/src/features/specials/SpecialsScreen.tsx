import { pluralize } from '@asswad/domain';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { capitalize } from '../../lib/format.ts';
import { Badge } from '../../ui/Badge.tsx';
import { ListRows, PagedList } from '../../ui/PagedList.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty } from '../../ui/States.tsx';
import { CopyButton } from './CopyButton.tsx';
import { formatRun, type Special } from './specials.ts';
import { LinkCard } from '../../ui/LinkRows.tsx';

const STATES = { upcoming: 'blue', running: 'green', ended: 'grey' } as const;

function SpecialRows({ specials }: { specials: Special[] }): ReactElement {
  const rows = specials.map((special) => {
    const idle =
      special.state === 'ended' ? 0 : special.items.filter(({ is_lower }) => !is_lower).length;
    return {
      to: `/specials/${special.id}`,
      title: <bdi>{special.name}</bdi>,
      text: `${formatRun(special)} · ${pluralize(special.items.length, 'item')}${idle > 0 ? `, ${idle} no longer lower` : ''}`,
      end: <Badge label={capitalize(special.state)} tone={STATES[special.state]} />,
    };
  });
  return <LinkCard rows={rows} />;
}

function Actions(): ReactElement {
  const { data, page } = useListContext<Special>();
  const latest = page === 1 && data?.[0];
  return (
    <>
      {latest && latest.state !== 'upcoming' && <CopyButton special={latest} />}
      <Button variant="contained" component={Link} to="/specials/new">
        New special
      </Button>
    </>
  );
}

export default function SpecialsScreen(): ReactElement {
  const empty = (
    <Empty title="No specials yet">
      Pick products and dates once. The prices start and end by themselves, and the flyer is made
      for you.
    </Empty>
  );
  return (
    <PagedList resource="specials" perPage={20}>
      <Screen title="Specials" actions={<Actions />} width={820}>
        <ListRows<Special> noun="specials" failure="Failed to load the specials." empty={empty}>
          {(specials) => <SpecialRows specials={specials} />}
        </ListRows>
      </Screen>
    </PagedList>
  );
}
