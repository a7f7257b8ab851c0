import { useState } from 'react';
import { useFormState } from 'react-hook-form';
import { useWrite } from '../../lib/action.ts';
import { errorMessage, fieldMessages, findClientError } from '../../lib/failures.ts';
import { useToast } from '../../lib/toast.tsx';
import { useUnsavedWork } from '../../lib/unsaved-work.ts';
import { useReload } from '../../lib/use-reload.ts';
import type { Draft } from './draft.ts';
import { followStock, type MovedStock } from './moved-stock.ts';
import { saveProduct } from './save-product.ts';
import type { SavedRows } from './saved-rows.ts';

interface Texts {
  failed: string;
  partlyFailed: string;
}

interface Saving {
  /** Gives the product's id, if all of it was saved. */
  save: (draft: Draft) => Promise<number | undefined>;
  isSaving: boolean;
  /** The stocks that moved under the last try. The next goes over them. */
  movedStocks: MovedStock[];
  forgetMovedStocks: () => void;
  problem: string | undefined;
  /** Shows a problem both in the form and as a toast, or takes it away. */
  report: (problem: string | undefined) => void;
}

export function useSaving(saved: SavedRows, texts: Texts): Saving {
  const [toast, reload] = [useToast(), useReload()];
  const [problem, setProblem] = useState<string>();
  const [movedStocks, setMovedStocks] = useState<MovedStock[]>([]);
  const { mutateAsync, isPending } = useWrite({
    mutationFn: (draft: Draft) => saveProduct(saved, draft),
  });
  useUnsavedWork(useFormState().isDirty);

  function report(next: string | undefined): void {
    setProblem(next);
    if (next) toast.error(next);
  }

  async function save(draft: Draft): Promise<number | undefined> {
    report(undefined);
    try {
      const { id, failures } = await mutateAsync(draft);
      void reload();
      if (failures.length === 0) return id;
      report(`${failures.join(' | ')} ${texts.partlyFailed}`);
    } catch (error) {
      const stocks = findClientError(error)?.conflict?.stocks;
      if (stocks) {
        setMovedStocks(stocks.map((moved) => followStock(saved, draft, moved)));
        return undefined;
      }
      const namesFields = Object.keys(fieldMessages(error)).length > 0;
      report(namesFields ? errorMessage(error) : `${texts.failed} ${errorMessage(error)}`);
    }
    return undefined;
  }
  return {
    save,
    isSaving: isPending,
    movedStocks,
    forgetMovedStocks: () => setMovedStocks([]),
    problem,
    report,
  };
}
