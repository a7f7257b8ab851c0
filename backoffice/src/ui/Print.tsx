// Screens that are also used on Letter paper, in black and white.
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Box, Button, GlobalStyles } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

const ON_PAPER = {
  '@page': { size: 'letter', margin: '14mm' },
  '@media print': {
    '.RaLayout-appFrame > :not(main), .layout > header, .MuiAppBar-root, .MuiDrawer-root, .MuiSnackbar-root, .MuiButton-root':
      { display: 'none !important' },
    '.layout, .RaLayout-appFrame, .RaLayout-contentWithSidebar, .RaLayout-content': {
      display: 'block !important',
      margin: '0 !important',
      padding: '0 !important',
      minHeight: '0 !important',
    },
    'html, body, body *': { color: '#000 !important', background: 'none !important' },
    a: { textDecoration: 'none !important' },
    '.MuiCard-root': { overflow: 'visible !important', borderColor: '#000 !important' },
    'h2, h3': { breakAfter: 'avoid' },
  },
};

/** Leaves the bar, the menu and the buttons off the page. */
export function PrintStyles(): ReactElement {
  return <GlobalStyles styles={ON_PAPER} />;
}

export function PrintButton(): ReactElement {
  return (
    <Button variant="outlined" startIcon={<PrintOutlined />} onClick={() => window.print()}>
      Print
    </Button>
  );
}

export function ScreenOnly({ children }: { children: ReactNode }): ReactElement {
  return <Box sx={{ displayPrint: 'none' }}>{children}</Box>;
}

export function PaperOnly({ children }: { children: ReactNode }): ReactElement {
  return <Box sx={{ display: 'none', displayPrint: 'block' }}>{children}</Box>;
}
