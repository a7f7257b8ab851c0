import '@fontsource/fraunces/latin-600.css';
import { createTheme } from '@mui/material';

const GREEN = '#14532d';
const LINE = '#e7e0d2';
const DISPLAY = { fontFamily: 'Fraunces, Georgia, serif', fontWeight: 600 };

export const theme = createTheme({
  palette: {
    primary: { main: GREEN },
    // react-admin paints its bar with the secondary colour.
    secondary: { main: GREEN },
    warning: { main: '#f2a516' },
    error: { main: '#a8261b' },
    background: { default: '#faf6ee', paper: '#fff' },
    text: { primary: '#1d2420', secondary: '#556058' },
    divider: LINE,
  },
  shape: { borderRadius: 10 },
  sidebar: { width: 200, closedWidth: 52 },
  typography: {
    fontFamily: 'system-ui, sans-serif',
    h1: { ...DISPLAY, fontSize: '1.625rem' },
    h2: { ...DISPLAY, fontSize: '1.125rem' },
    h6: DISPLAY,
    button: { textTransform: 'none', fontWeight: 600 },
  },
  components: {
    MuiAppBar: { defaultProps: { elevation: 0 } },
    MuiButton: { defaultProps: { disableElevation: true } },
    MuiCard: { defaultProps: { variant: 'outlined' } },
    MuiTextField: {
      defaultProps: { variant: 'outlined', size: 'small', margin: 'dense', fullWidth: true },
    },
    MuiFormControl: {
      defaultProps: { variant: 'outlined', size: 'small', margin: 'dense', fullWidth: true },
    },
    MuiAutocomplete: { defaultProps: { fullWidth: true } },
    MuiOutlinedInput: { styleOverrides: { root: { backgroundColor: '#fff' } } },
    MuiTableCell: {
      styleOverrides: { root: { borderColor: LINE, paddingBlock: 8 }, head: { fontWeight: 600 } },
    },
    RaLayout: {
      styleOverrides: {
        root: {
          minWidth: 0,
          '& .RaLayout-content': { minWidth: 0, paddingInline: 12, paddingBottom: 24 },
        },
      },
    },
    RaMenuItemLink: {
      styleOverrides: {
        root: {
          minHeight: 44,
          '&.RaMenuItemLink-active': {
            color: GREEN,
            fontWeight: 600,
            '& .MuiSvgIcon-root': { color: GREEN },
          },
        },
      },
    },
  },
});
