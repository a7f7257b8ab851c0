import { useLocation } from 'react-router-dom';

/** A mailed link carries its code in the fragment, which reaches no server's log and no referrer. */
export function useMailedCode(): string {
  return new URLSearchParams(useLocation().hash.slice(1)).get('code') ?? '';
}
