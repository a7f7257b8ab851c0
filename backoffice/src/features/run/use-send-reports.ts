import { useEffect, useEffectEvent, useRef } from 'react';
import { errorMessage, findClientError } from '../../lib/failures.ts';
import { useReload } from '../../lib/use-reload.ts';
import { useCan, useMe } from '../../providers/use-can.ts';
import { changeReports, listWaiting, useReports, type Report } from './reports.ts';
import { api } from '../../providers/api.ts';

const RETRY_EVERY_MS = 10_000;

/** Sends what waits, whichever screen is open. The server takes each report once, by its id. */
export function useSendReports(): void {
  const [reload, me, isManager] = [useReload(), useMe(), useCan('orders:write')];
  const isSending = useRef(false);
  const isSendable = ({ body }: Report): boolean => isManager === true || body.taken_by === me?.id;
  const count = listWaiting(useReports()).filter(isSendable).length;

  const sendAll = useEffectEvent(async () => {
    if (isSending.current) return;
    isSending.current = true;
    const tried = new Set<string>();
    const findNext = (): Report | undefined =>
      listWaiting().find((each) => isSendable(each) && !tried.has(each.body.id));
    for (let report = findNext(); report; report = findNext()) {
      const { order: id, body } = report;
      tried.add(body.id);
      const outcome = await api.post('/orders/{id}/stop-report/', { path: { id }, body }).then(
        () => ({ sentAt: Date.now() }),
        (error: unknown) => findClientError(error) && { refusal: errorMessage(error) },
      );
      if (!outcome) break;
      changeReports((all) =>
        all.map((each) => (each.body.id === body.id ? { ...each, ...outcome } : each)),
      );
      if ('sentAt' in outcome) void reload();
    }
    isSending.current = false;
  });

  useEffect(() => {
    if (count === 0) return undefined;
    const send = (): void => void sendAll();
    const timer = setInterval(send, RETRY_EVERY_MS);
    addEventListener('online', send);
    send();
    return (): void => {
      clearInterval(timer);
      removeEventListener('online', send);
    };
  }, [count]);
}
