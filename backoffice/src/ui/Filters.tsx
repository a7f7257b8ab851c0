import Search from '@mui/icons-material/Search';
import { Box, Chip, InputAdornment } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { FilterLiveForm, TextInput, useListContext } from 'react-admin';
import { Row } from './Row.tsx';

/** A list's filters, always in view. react-admin's own bar hides them on a phone. */
export function FilterBar({ children }: { children: ReactNode }): ReactElement {
  return (
    <FilterLiveForm debounce={250}>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          gap: 1.5,
          '& > *': { flex: '1 1 9rem', maxWidth: { sm: '20rem' } },
        }}
      >
        {children}
      </Box>
    </FilterLiveForm>
  );
}

export function SearchBox({ hint }: { hint: string }): ReactElement {
  const startAdornment = (
    <InputAdornment position="start">
      <Search />
    </InputAdornment>
  );
  return (
    <TextInput
      source="q"
      type="search"
      label="Search"
      placeholder={hint}
      helperText={false}
      sx={{ '&&': { flexBasis: '19rem' } }}
      slotProps={{ input: { startAdornment }, htmlInput: { maxLength: 200, dir: 'auto' } }}
    />
  );
}

type Filter = Record<string, string | boolean>;

/** One of several ready-made filters, by its label. It leaves the list's other filters as they are. */
export function FilterChips({ choices }: { choices: Record<string, Filter> }): ReactElement {
  const list = useListContext();
  const values = list.filterValues as Partial<Filter>;
  const names = Object.values(choices).flatMap((filter) => Object.keys(filter));
  const others = Object.fromEntries(
    Object.entries(values).filter(([name]) => !names.includes(name)),
  );
  return (
    <Row>
      {Object.entries<Filter>({ All: {}, ...choices }).map(([label, filter]) => {
        const isChosen = names.every((name) => values[name] === filter[name]);
        return (
          <Chip
            key={label}
            label={label}
            aria-pressed={isChosen}
            color={isChosen ? 'primary' : 'default'}
            variant={isChosen ? 'filled' : 'outlined'}
            onClick={() => list.setFilters({ ...others, ...filter })}
          />
        );
      })}
    </Row>
  );
}
