import { Box } from '@mui/material';
import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import { DateInput, TextInput, useListContext } from 'react-admin';
import { FormProvider, useForm } from 'react-hook-form';
import { useLocation } from 'react-router-dom';
import { useLatestFilter, type Filter } from '../lib/latest-filter.ts';
import { Row } from './Row.tsx';
import { hasWholeYear } from '../lib/calendar.ts';
import { SEARCH_ICON } from './TextBox.tsx';
import { ToggleChip } from './Toggle.tsx';

const TYPING_PAUSE = 250;

/**
 * A list's filters, always in view. react-admin's own bar hides them on a phone, and its live form
 * writes back every filter as it was last rendered. This one sends only the fields that were edited.
 */
export function FilterBar({ children }: { children: ReactNode }): ReactElement {
  const latest = useLatestFilter();
  const [first] = useState(latest.read);
  const form = useForm<Filter>({ mode: 'onChange', defaultValues: first });
  /** Each field that is edited and not yet sent, with what the list then had for it. */
  const [unsent] = useState(new Map<string, unknown>());

  function follow(name: string): void {
    const value = latest.read()[name] ?? '';
    if (value !== (form.getValues(name) ?? ''))
      form.setValue(name, value, { shouldValidate: true });
  }
  const isOvertaken = (name: string): boolean => unsent.get(name) !== latest.read()[name];
  function send(): void {
    const change: Filter = {};
    for (const name of unsent.keys()) {
      if (isOvertaken(name)) follow(name);
      else if (form.getFieldState(name).invalid) continue;
      else change[name] = form.getValues(name);
      unsent.delete(name);
    }
    latest.change(change);
  }

  const onEdit = useEffectEvent((name: string) => unsent.set(name, latest.read()[name]));
  const onPause = useEffectEvent(send);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = form.subscribe({
      formState: { values: true },
      callback({ name, type }) {
        if (!name || type !== 'change') return;
        onEdit(name);
        clearTimeout(timer);
        timer = setTimeout(onPause, TYPING_PAUSE);
      },
    });
    return (): void => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [form, unsent]);

  const onAddress = useEffectEvent(() => {
    for (const name of Object.keys(form.getValues())) {
      if (unsent.has(name) && !isOvertaken(name)) continue;
      unsent.delete(name);
      follow(name);
    }
  });
  const address = useLocation();
  useEffect(() => onAddress(), [address]);

  return (
    <FormProvider {...form}>
      <Box
        component="form"
        onSubmit={(event) => {
          event.preventDefault();
          send();
        }}
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          gap: 1.5,
          '& > *': { flex: '1 1 9rem', maxWidth: { sm: '20rem' } },
        }}
      >
        {children}
      </Box>
    </FormProvider>
  );
}

export function SearchBox({ hint }: { hint: string }): ReactElement {
  return (
    <TextInput
      source="q"
      type="search"
      label="Search"
      placeholder={hint}
      sx={{ '&&': { flexBasis: '19rem' } }}
      slotProps={{
        input: { startAdornment: SEARCH_ICON },
        htmlInput: { maxLength: 200, dir: 'auto' },
      }}
    />
  );
}

export function DateFilter(props: { source: string; label: string }): ReactElement {
  return <DateInput validate={hasWholeYear} {...props} />;
}

/** One of several ready-made filters, by its label. It leaves the list's other filters as they are. */
export function FilterChips({ choices }: { choices: Record<string, Filter> }): ReactElement {
  const [values, latest] = [useListContext().filterValues as Filter, useLatestFilter()];
  const names = Object.values(choices).flatMap((filter) => Object.keys(filter));
  const none = Object.fromEntries(names.map((name) => [name, undefined]));
  return (
    <Row>
      {Object.entries<Filter>({ All: {}, ...choices }).map(([label, filter]) => {
        const isChosen = names.every((name) => values[name] === filter[name]);
        return (
          <ToggleChip
            key={label}
            label={label}
            isOn={isChosen}
            onClick={() => latest.change({ ...none, ...filter })}
          />
        );
      })}
    </Row>
  );
}
