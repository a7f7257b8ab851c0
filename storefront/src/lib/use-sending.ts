import { useState } from 'react';
import { failureText } from './api.ts';
import { firstMessages } from './form.ts';

interface Sending {
  isSending: boolean;
  /** Why the last try failed, where no field says so. */
  failure: string | undefined;
  /** `reject` is offered the server's complaints about fields, and tells whether it has shown them. */
  send: (
    request: () => Promise<unknown>,
    reject?: (messages: Record<string, string | undefined>) => boolean,
  ) => Promise<void>;
}

export function useSending(): Sending {
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState<string>();
  const send: Sending['send'] = async (request, reject) => {
    setSending(true);
    setFailure(undefined);
    try {
      await request();
    } catch (error) {
      const messages = firstMessages(error);
      if (!reject?.(messages)) setFailure(Object.values(messages)[0] ?? failureText(error));
    }
    setSending(false);
  };
  return { isSending, failure, send };
}
