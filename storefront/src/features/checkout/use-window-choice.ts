import { useWindows, windowFor, type DeliveryWindow } from '../../lib/windows.ts';

export interface WindowChoice {
  windows: DeliveryWindow[] | undefined;
  hasFailed: boolean;
  /** With none, the order names none, and gets the earliest with room. */
  chosen: DeliveryWindow | undefined;
  /** The wanted window has filled or passed, and `chosen` stands in for it. */
  isStandIn: boolean;
  choose: (id: number) => void;
  reload: () => Promise<unknown>;
}

/** `wantedId` is 0 until a window has been picked or sent. */
export function useWindowChoice(wantedId: number, choose: (id: number) => void): WindowChoice {
  const { data, error, update } = useWindows();
  // A list that could not be renewed may hold the very window that was just refused.
  const windows = error ? undefined : data;
  const chosen = windowFor(windows ?? [], wantedId);
  return {
    windows,
    hasFailed: error !== undefined,
    chosen,
    isStandIn: wantedId > 0 && chosen !== undefined && chosen.id !== wantedId,
    choose,
    reload: () => update(),
  };
}
