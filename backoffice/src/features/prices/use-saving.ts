import { lineLabel, pluralize } from '@asswad/domain';
import type { UseMutationResult } from '@tanstack/react-query';
import { useWrite } from '../../lib/action.ts';
import { explainFailure, findClientError } from '../../lib/failures.ts';
import { useToast } from '../../lib/toast.tsx';
import { useReload } from '../../lib/use-reload.ts';
import { rebased, rowKey, toChanges } from './edits.ts';
import type { Editing } from './use-edits.ts';
import { api } from '../../providers/api.ts';

const REST_KEPT = 'Your other changes are still here, so save again.';

/** A refusal brings the edits up to date, so that the next try can succeed. Its message says how. */
export function useSaving(
  { changed, setEdits }: Editing,
  onSaved: () => void,
): UseMutationResult<void, Error, void> {
  const [toast, reload] = [useToast(), useReload()];

  function recover(error: unknown, sentRows: string[]): string | undefined {
    const { conflict, fields = {} } = findClientError(error) ?? {};
    const newer = conflict?.rows;
    if (newer) {
      setEdits((edits) => rebased(edits, newer));
      const uncounted = newer.filter(
        (row) =>
          row.stock === null &&
          changed.some((edit) => edit.column === 'stock' && rowKey(edit.row) === rowKey(row)),
      );
      const aside =
        uncounted.length > 0
          ? ` Stock is no longer counted for ${uncounted.map(lineLabel).join(', ')}.`
          : '';
      return `${pluralize(newer.length, 'row')} changed in the shop meanwhile. Check those marked at the top, then save again to use your values.${aside}`;
    }
    const items = fields.changes?.map((error) => /^Item (\d+), product:/.exec(error)?.[1]) ?? [];
    const gone = new Set(items.flatMap((item) => sentRows[Number(item) - 1] ?? []));
    if (gone.size === 0) return undefined;
    setEdits((edits) => new Map([...edits].filter(([, { row }]) => !gone.has(rowKey(row)))));
    const names = changed.flatMap(({ row }) => (gone.has(rowKey(row)) ? lineLabel(row) : []));
    return `Deleted or given variants meanwhile, and now left out: ${[...new Set(names)].join(', ')}. ${REST_KEPT}`;
  }

  async function save(): Promise<void> {
    const changes = toChanges(changed);
    try {
      await api.patch('/product/prices/', { body: { changes } });
    } catch (error) {
      const advice = recover(
        error,
        changes.map(({ product, attribute = null }) => rowKey({ product, attribute })),
      );
      if (!advice) throw explainFailure(error);
      await reload();
      throw new Error(`Nothing was saved. ${advice}`, { cause: error });
    }
    await reload();
    setEdits(new Map());
    toast.success(`${pluralize(changed.length, 'change')} saved.`);
    onSaved();
  }
  return useWrite({ mutationFn: save });
}
