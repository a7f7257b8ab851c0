import { displayName, foldText } from '@asswad/domain';
import { pageRange } from '@asswad/sdk';
import { Autocomplete, Box, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useDebouncedValue } from '../../lib/use-debounced-value.ts';
import { Soft } from '../../ui/Panel.tsx';
import type { Caller } from './draft.ts';
import { api } from '../../providers/api.ts';

const toCallerKey = ({ user, name, contact_number }: Caller): string =>
  user ? String(user.id) : `${foldText(name)} ${foldText(contact_number).replace(/\D/g, '')}`;

/** Earlier orders come first: they have the latest address, and most callers have no account. */
async function findCallers(q: string): Promise<Caller[]> {
  const query = { filter: { q }, range: pageRange(1, 20) };
  const [orders, users] = await Promise.all([
    api.get('/orders/', { query }),
    api.get('/api/users/', { query }),
  ]);
  // An order remembers its account even after that is deleted.
  const id = orders.flatMap(({ user }) => user?.id ?? []);
  const living = await api.get('/api/users/', { query: { filter: { id } } });
  const callers: Caller[] = [
    ...orders.map((order) => ({
      user: living.some((user) => user.id === order.user?.id) ? order.user : null,
      name: order.customer_name,
      contact_number: order.contact_number,
      email: order.customer_email,
      shipping_address: order.shipping_address,
    })),
    ...users.map((user) => ({
      user: { id: user.id, name: displayName(user) },
      name: displayName(user),
      contact_number: user.phone_number,
      email: user.email,
      shipping_address: user.address,
    })),
  ];
  const keys = callers.map(toCallerKey);
  return callers.filter((caller, at) => keys.indexOf(toCallerKey(caller)) === at);
}

export function CallerSearch({ onPick }: { onPick: (caller: Caller) => void }): ReactElement {
  const [typed, setTyped] = useState('');
  const q = useDebouncedValue(typed.trim());
  const {
    data = [],
    isFetching,
    isError,
  } = useQuery({
    queryKey: ['callers', q],
    queryFn: () => findCallers(q),
    enabled: q.length > 1,
  });
  const none = q.length > 1 ? 'Nobody matches. Enter them below.' : 'Type a name or a number.';
  return (
    <Autocomplete<Caller>
      autoHighlight
      value={null}
      inputValue={typed}
      onInputChange={(_, text, reason) => reason === 'input' && setTyped(text)}
      options={data}
      filterOptions={(options) => options}
      getOptionKey={toCallerKey}
      getOptionLabel={({ name }) => name}
      loading={isFetching}
      noOptionsText={isError ? 'Failed to search.' : none}
      onChange={(_, caller) => {
        setTyped('');
        if (caller) onPick(caller);
      }}
      renderOption={({ key, ...props }, caller) => (
        <Box component="li" key={key} {...props} sx={{ fontFamily: 'system-ui' }}>
          <div>
            <bdi>{caller.name}</bdi>
            <Soft>
              {[caller.contact_number, caller.shipping_address].filter(Boolean).join(' · ')}
            </Soft>
          </div>
        </Box>
      )}
      renderInput={(params) => (
        <TextField {...params} label="Find a customer" placeholder="Name, phone or e-mail" />
      )}
    />
  );
}
