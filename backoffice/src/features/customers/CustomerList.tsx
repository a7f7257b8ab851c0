import { formatCount } from '@asswad/domain';
import { type User } from '@asswad/sdk';
import Refresh from '@mui/icons-material/Refresh';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { useCan } from '../../providers/use-can.ts';
import { ExportButton } from '../../ui/ExportButton.tsx';
import { FilterBar, FilterChips, SearchBox } from '../../ui/Filters.tsx';
import { ListRows, PagedList } from '../../ui/PagedList.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty } from '../../ui/States.tsx';
import { CustomerTable } from './CustomerTable.tsx';
import { api } from '../../providers/api.ts';

function Customers(): ReactElement {
  const { total, refetch } = useListContext();
  const fetchCsv = (filter: object): Promise<Blob> =>
    api.file('/api/users/export/', { query: { filter } });
  const actions = (
    <>
      <Button variant="outlined" startIcon={<Refresh />} onClick={() => void refetch()}>
        Refresh
      </Button>
      <Button variant="outlined" component={Link} to="/blocked">
        Blocked
      </Button>
      {useCan('customers:export') && <ExportButton name="customers" fetchCsv={fetchCsv} />}
    </>
  );
  return (
    <Screen title="Customers" actions={actions} width={1080}>
      <FilterBar>
        <SearchBox hint="Name, e-mail or phone" />
      </FilterBar>
      <Row spread>
        <FilterChips choices={{ Staff: { is_staff: true } }} />
        {total !== undefined && <Soft>{formatCount(total)} Customer(s)</Soft>}
      </Row>
      <ListRows<User>
        noun="customers"
        failure="Failed to load users. Please try again later."
        empty={<Empty title="No customers found" />}
      >
        {(users) => <CustomerTable users={users} />}
      </ListRows>
    </Screen>
  );
}

export default function CustomerList(): ReactElement {
  return (
    <PagedList perPage={8}>
      <Customers />
    </PagedList>
  );
}
