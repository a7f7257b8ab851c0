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
    const without = (draft: Draft): Draft => {
      const rest = { ...draft, [name]: draft[name].filter((row) => row.key !== key) };
      // Of one picture there is no choice to make.
      const [only, second] = rest.pictures;
      return second ? rest : { ...rest, main: only?.key ?? '' };
    };
    const typed = without(getValues());
    reset(without(formState.defaultValues as Draft));
    reset(typed, { keepDefaultValues: true });
  }
  return { ...rows, drop };
}
