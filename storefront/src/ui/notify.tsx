// No first view needs a toast, so the library is fetched when the first one is shown.
import type { ReactElement } from 'react';
import { create } from 'zustand';

const useToasts = create<{ Toasts?: () => ReactElement }>(() => ({}));

export function notify(tone: 'success' | 'error', message: string): void {
  import('./Toasts.tsx').then(
    ({ Toasts, toast }) => {
      useToasts.setState({ Toasts });
      // The same message again replaces its toast instead of stacking another.
      toast[tone](message, { id: message });
    },
    // A toast is never the only word on anything, so offline the shop goes on without it.
    () => undefined,
  );
}

export function ToastOutlet(): ReactElement | undefined {
  const { Toasts } = useToasts();
  return Toasts && <Toasts />;
}
