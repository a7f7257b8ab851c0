import { useNotify } from 'react-admin';

type Toast = Record<'success' | 'error', (message: string) => void>;

export function useToast(): Toast {
  const notify = useNotify();
  return {
    success: (message) => notify(message, { type: 'success', autoHideDuration: 2000 }),
    error: (message) => notify(message, { type: 'error', autoHideDuration: 4000 }),
  };
}
