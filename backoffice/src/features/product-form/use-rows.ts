import { useFieldArray, useFormContext, type UseFieldArrayReturn } from 'react-hook-form';
import type { Draft } from './draft.ts';

type Kind = 'pictures' | 'variants';

/** The form's rows of one kind. `drop` takes one out, and counts a stored one as no unsaved change. */
export function useRows<Name extends Kind>(
  name: Name,
): UseFieldArrayReturn<Draft, Name> & { drop: (key: string) => void } {
  const rows = useFieldArray<Draft, Name>({ name });
  const { getValues, reset, formState } = useFormContext<Draft>();
  function drop(key: string): void {
    const stored = formState.defaultValues as Draft;
    const without = (draft: Draft): Draft => {
      const rest = { ...draft, [name]: draft[name].filter((row) => row.key !== key) };
      // As in the server, the first takes over from a stored main picture. Otherwise staff choose.
      const passesOn = rest.pictures.length < 2 || (draft.main === key && stored.main === key);
      return passesOn ? { ...rest, main: rest.pictures[0]?.key ?? '' } : rest;
    };
    const typed = without(getValues());
    reset(without(stored));
    reset(typed, { keepDefaultValues: true });
  }
  return { ...rows, drop };
}
