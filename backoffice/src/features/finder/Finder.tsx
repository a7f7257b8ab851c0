import {
  Autocomplete,
  Box,
  Dialog,
  ListSubheader,
  TextField,
  type PopperProps,
} from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useDebouncedValue } from '../../lib/use-debounced-value.ts';
import { useHeldScopes } from '../../providers/use-can.ts';
import { Soft } from '../../ui/Panel.tsx';
import { findScreens, RECORD_SEARCHES, type Found } from './find.ts';

const SCOPES = Object.keys(RECORD_SEARCHES) as (keyof typeof RECORD_SEARCHES)[];

/** The results stand in the dialog, and not over it. */
const InPlace = ({ children }: PopperProps): ReactElement => <div>{children as ReactNode}</div>;

export function Finder({
  screens,
  onClose,
}: {
  screens: Found[];
  onClose: () => void;
}): ReactElement {
  const [navigate, held] = [useNavigate(), useHeldScopes(SCOPES)];
  const [typed, setTyped] = useState('');
  const q = useDebouncedValue(typed.trim().slice(0, 200));
  const {
    data = [],
    isFetching,
    isError,
  } = useQuery({
    queryKey: ['finder', q, held],
    queryFn: async () =>
      (
        await Promise.all(
          SCOPES.filter(
            (scope) => held.includes(scope) && (scope === 'orders:read' || !/^#\d/.test(q)),
          ).map((scope) => RECORD_SEARCHES[scope](q)),
        )
      ).flat(),
    enabled: q !== '',
  });
  // Enter must not open a result of what was typed before.
  const isCurrent = q === typed.trim().slice(0, 200);
  const found = [...findScreens(screens, typed), ...(isCurrent ? data : [])];
  function open(choice: Found | null | undefined): void {
    onClose();
    if (choice) void navigate(choice.to);
  }
  // A quick typist or a scanner presses Enter before the results have come.
  const [enteredText, setEnteredText] = useState<string>();
  const due = enteredText === typed ? found[0] : undefined;
  const openDue = useEffectEvent(() => due && open(due));
  useEffect(() => openDue(), [due?.to]);
  const nothing = isError ? 'The search failed. Check the connection.' : 'Nothing matches.';
  return (
    <Dialog
      open
      fullWidth
      onClose={onClose}
      slotProps={{
        paper: {
          'aria-label': 'Find anything',
          sx: { alignSelf: 'start', m: 1, mt: { sm: 7 }, width: '100%', p: 1.5 },
        },
      }}
    >
      <Autocomplete<Found>
        open
        autoHighlight
        forcePopupIcon={false}
        value={null}
        inputValue={typed}
        onInputChange={(_, text, reason) => reason === 'input' && setTyped(text)}
        onClose={(_, reason) => reason === 'escape' && onClose()}
        options={found}
        filterOptions={(options) => options}
        groupBy={({ group }) => group}
        getOptionKey={({ to }) => to}
        getOptionLabel={({ title }) => title}
        loading={!isCurrent || isFetching}
        loadingText="Searching..."
        noOptionsText={
          q ? nothing : 'An order’s number, a name, a phone number, a product, a SKU or a setting.'
        }
        onChange={(_, choice) => open(choice)}
        onKeyDown={({ key }) => key === 'Enter' && found.length === 0 && setEnteredText(typed)}
        renderGroup={({ key, group, children }) => (
          <div key={key} role="group" aria-label={group}>
            <ListSubheader
              component="div"
              aria-hidden
              sx={{ position: 'static', lineHeight: 2.25 }}
            >
              {group}
            </ListSubheader>
            <Box component="ul" role="none" sx={{ p: 0 }}>
              {children}
            </Box>
          </div>
        )}
        slots={{ popper: InPlace }}
        slotProps={{
          paper: { elevation: 0, sx: { border: 0 } },
          listbox: { component: 'div', sx: { maxHeight: '65vh' } },
        }}
        renderOption={({ key, ...props }, { title, text }) => (
          <Box component="li" key={key} {...props}>
            <div>
              <bdi>{title}</bdi>
              <Soft>
                <bdi>{text}</bdi>
              </Soft>
            </div>
          </Box>
        )}
        renderInput={(input) => (
          <TextField {...input} autoFocus label="Order, product, customer or setting" />
        )}
      />
    </Dialog>
  );
}
