import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { Columns } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { MissedSearches } from './MissedSearches.tsx';
import { SynonymList } from './SynonymList.tsx';
import { TrialSearch } from './TrialSearch.tsx';

export default function SearchScreen(): ReactElement {
  return (
    <Screen title="Search words">
      <Columns widths={[1, 1]} from="md">
        <Stack useFlexGap spacing={2}>
          <MissedSearches />
          <TrialSearch />
        </Stack>
        <SynonymList />
      </Columns>
    </Screen>
  );
}
