// Every button that writes goes through here. The client gives each write its key and time limit.
import { restOfDoubleTap } from '@asswad/browser';
import {
  useMutation,
  type UseMutationOptions,
  type UseMutationResult,
} from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { explainFailure, findClientError } from './failures.ts';
import { useToast } from './toast.tsx';
import { useReload } from './use-reload.ts';

/** On a weak signal, what is saved is said without waiting longer for the screen to follow. */
const RELOAD_WAIT_MS = 3000;

/** A mutation that runs once at a time, and stays pending for the rest of a double tap. */
export function useWrite<Result, Input = void>(
  options: UseMutationOptions<Result, Error, Input>,
): UseMutationResult<Result, Error, Input> {
  const mutation = useMutation(options);
  const [isPending, setPending] = useState(false);
  // State would be too slow to stop the second of two taps.
  const running = useRef<Promise<Result>>(undefined);

  const mutateAsync: typeof mutation.mutateAsync = (...call) => {
    if (running.current) return running.current;
    running.current = mutation.mutateAsync(...call);
    setPending(true);
    void Promise.allSettled([running.current, restOfDoubleTap()]).then(() => {
      running.current = undefined;
      setPending(false);
    });
    return running.current;
  };
  const mutate: typeof mutation.mutate = (...call) => void mutateAsync(...call);
  return { ...mutation, isPending, mutate, mutateAsync } as typeof mutation;
}

/**
 * A change to the shop. A text that `run` gives is said once the screen shows the result. With a
 * `failure`, that is toasted with the cause; without, the caller shows the error.
 */
export function useAction<Input = void>(
  run: (input: Input) => Promise<unknown>,
  failure?: string,
): UseMutationResult<unknown, Error, Input> {
  const [toast, reload] = [useToast(), useReload()];
  return useWrite({
    mutationFn: (input: Input) =>
      run(input).catch((error: unknown) => {
        throw explainFailure(error);
      }),
    async onSuccess(message) {
      await Promise.race([reload(), new Promise((go) => setTimeout(go, RELOAD_WAIT_MS))]);
      if (typeof message === 'string') toast.success(message);
    },
    onError(error) {
      // It may have gone through, or someone else was first: the screen shows what is stored.
      if (findClientError(error)?.status !== 400) void reload();
      if (failure) toast.error(`${failure} ${error.message}`);
    },
  });
}
