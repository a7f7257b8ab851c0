import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from './failures.ts';
import { useReload } from './queries.ts';
import { useToast } from './toast.ts';

/**
 * A change to the shop. `run` gives what to say of it, once the screen shows the result. With a
 * `failure`, that is toasted with the cause; without, the caller shows the error.
 */
export function useAction<Input = void>(
  run: (input: Input) => Promise<string | undefined>,
  failure?: string,
): UseMutationResult<string | undefined, Error, Input> {
  const [toast, reload] = [useToast(), useReload()];
  return useMutation({
    mutationFn: run,
    async onSuccess(message) {
      await reload();
      if (message) toast.success(message);
    },
    onError(error) {
      if (failure) toast.error(`${failure} ${messageOf(error)}`);
    },
  });
}
