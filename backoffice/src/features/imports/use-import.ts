import { type Schemas } from '@asswad/sdk';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useWrite } from '../../lib/action.ts';
import type { Import } from './wording.ts';
import { api } from '../../providers/api.ts';

export type Choices = Schemas['ImportChoices'];
type Step<Input = void> = UseMutationResult<Import, Error, Input>;

export interface Steps {
  correct: Step<Choices>;
  apply: Step;
  undo: Step;
}

export const picturesDue = ({
  status,
  pictures,
  pictures_fetched,
  pictures_failed,
}: Import): number => (status === 'done' ? pictures - pictures_fetched - pictures_failed : 0);

/** Asked for again while the server works on it. */
export function useImport(id: number): UseQueryResult<Import> {
  return useQuery({
    queryKey: ['import', id],
    queryFn: () => api.get('/product/imports/{id}/', { path: { id } }),
    refetchInterval({ state: { data } }) {
      if (data?.status === 'running') return 400;
      return data && picturesDue(data) > 0 ? 2000 : false;
    },
  });
}

export function useSteps(id: number): Steps {
  const queryClient = useQueryClient();
  const params = { path: { id } };
  const queryKey = ['import', id];
  const shared = {
    // Quick corrections reach the server in their order.
    scope: { id: `import ${id}` },
    async onSuccess(newer: Import): Promise<void> {
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, newer);
      await queryClient.invalidateQueries({ queryKey: ['import rows', id] });
    },
    // It may have gone through all the same, or someone else may have been first.
    onError: (): void => void queryClient.invalidateQueries({ queryKey }),
  };
  return {
    correct: useMutation({
      ...shared,
      mutationFn: (body: Choices) => api.patch('/product/imports/{id}/', { ...params, body }),
    }),
    apply: useWrite({
      ...shared,
      mutationFn: () => api.post('/product/imports/{id}/apply/', { ...params, body: {} }),
    }),
    undo: useWrite({
      ...shared,
      mutationFn: () => api.post('/product/imports/{id}/undo/', params),
    }),
  };
}
