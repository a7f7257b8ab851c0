import { useCallback, useState, type Dispatch, type SetStateAction } from 'react';
import { useUnsavedWork } from '../../lib/unsaved-work.ts';
import { cellKey, isChange, type Column, type Edit, type Edits, type PriceRow } from './edits.ts';

/** Without `typed`, the cell is restored. */
export type TypeIn = (row: PriceRow, column: Column, typed?: string) => void;

export interface Editing {
  edits: Edits;
  /** The edits that differ from what is stored. */
  changed: Edit[];
  typeIn: TypeIn;
  setEdits: Dispatch<SetStateAction<Edits>>;
}

export function useEdits(): Editing {
  const [edits, setEdits] = useState<Edits>(new Map());
  const changed = [...edits.values()].filter(isChange);
  useUnsavedWork(changed.length > 0);
  const typeIn = useCallback<TypeIn>((row, column, typed) => {
    setEdits((before) => {
      const [after, key] = [new Map(before), cellKey(row, column)];
      if (typed === undefined) after.delete(key);
      else after.set(key, { row, column, ...before.get(key), typed });
      return after;
    });
  }, []);
  return { edits, changed, typeIn, setEdits };
}
