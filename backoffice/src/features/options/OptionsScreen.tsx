import { formatMoney, pluralize } from '@asswad/domain';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useOptionGroups, type OptionGroup } from '../../entities/product/option-groups.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { type LinkRow, LinkCard } from '../../ui/LinkRows.tsx';

function describeChoice({ name, fee }: OptionGroup['choices'][number]): string {
  return Number(fee) > 0 ? `${name} (+${formatMoney(fee ?? '')})` : name;
}

export default function OptionsScreen(): ReactElement {
  const query = useOptionGroups();
  const add = (
    <Button variant="contained" component={Link} to="/options/new">
      Add a group
    </Button>
  );
  const toRow = ({ id, name, kind, choices, products }: OptionGroup): LinkRow => ({
    to: `/options/${id}`,
    title: <bdi>{name}</bdi>,
    text: `${kind === 'one' ? 'One of' : 'Any of'}: ${choices.map(describeChoice).join(', ')}`,
    end: pluralize(products.length, 'product'),
  });
  return (
    <Screen title="Cuts and options" actions={add} width={820}>
      <Loaded
        query={query}
        failure="Failed to load the option groups."
        empty={
          <Empty title="No option groups yet">
            A group is one question, such as the cut, the skin or the packing. Its products show on
            the cutting list.
          </Empty>
        }
      >
        {(groups: OptionGroup[]) => <LinkCard rows={groups.map(toRow)} />}
      </Loaded>
    </Screen>
  );
}
