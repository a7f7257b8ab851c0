import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast, ToastBar, Toaster } from 'react-hot-toast';
import { Button } from './Button.tsx';

export { toast };

const LOOK = {
  style: {
    padding: '0 0 0 0.9rem',
    borderRadius: 'var(--radius)',
    color: 'var(--ink)',
    boxShadow: 'var(--shadow-raised)',
  },
  success: { iconTheme: { primary: 'var(--green)', secondary: 'var(--on-green)' } },
  error: { iconTheme: { primary: 'var(--danger)', secondary: 'var(--on-green)' } },
};

/** Below the bar, so that a toast covers neither its buttons nor its menus. */
export function Toasts(): ReactElement {
  return (
    <Toaster
      position="top-center"
      toastOptions={LOOK}
      containerStyle={{ top: 'calc(var(--bar-height) + 0.5rem)', zIndex: 9 }}
    >
      {(shown) => (
        <ToastBar toast={shown}>
          {({ icon, message }) => (
            <>
              {icon}
              {message}
              <Button tone="icon" aria-label="Dismiss" onClick={() => toast.dismiss(shown.id)}>
                <X size={18} />
              </Button>
            </>
          )}
        </ToastBar>
      )}
    </Toaster>
  );
}
