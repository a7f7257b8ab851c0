import '@fontsource/fraunces/latin-600.css';
import { createTheme, duration } from '@mui/material';

const GREEN = '#14532d';
const LINE = '#e7e0d2';
const DISPLAY = { fontFamily: 'Fraunces, Georgia, serif', fontWeight: 600 };
const FIELD = { variant: 'outlined', size: 'small', margin: 'none', fullWidth: true } as const;
/** Left to itself, each input keeps a line free for an error. */
const INPUT = { defaultProps: { helperText: false } };
const BY_FINGER = '@media (pointer: coarse)';

const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
const NO_DURATIONS = Object.fromEntries(Object.keys(duration).map((name) => [name, 0]));

export const theme = createTheme({
  ...(isStill && { transitions: { duration: NO_DURATIONS } }),
  palette: {
    primary: { main: GREEN },
    // react-admin paints its bar with the secondary colour.
    secondary: { main: GREEN },
    success: { main: '#1f6b3c' },
    info: { main: '#556058' },
    warning: { main: '#f2a516' },
    error: { main: '#a8261b' },
    background: { default: '#faf6ee', paper: '#fff' },
    text: { primary: '#1d2420', secondary: '#556058' },
    divider: LINE,
  },
  shape: { borderRadius: 10 },
  sidebar: { width: 204, closedWidth: 56 },
  typography: {
    fontFamily: 'system-ui, sans-serif',
    h1: { ...DISPLAY, fontSize: '1.625rem' },
    h2: { ...DISPLAY, fontSize: '1.125rem' },
    h6: DISPLAY,
    button: { textTransform: 'none', fontWeight: 600 },
  },
  components: {
    MuiAlert: {
      styleOverrides: {
        root: { alignItems: 'center', '& a:not(.MuiButton-root)': { color: 'inherit' } },
        message: { overflowWrap: 'anywhere' },
        colorWarning: { backgroundColor: '#fdf0d0' },
      },
    },
    MuiAppBar: { defaultProps: { elevation: 0 } },
    MuiAutocomplete: { defaultProps: { fullWidth: true } },
    MuiButton: {
      defaultProps: { disableElevation: true },
      styleOverrides: { root: { [BY_FINGER]: { minHeight: 44 } } },
    },
    MuiButtonBase: {
      defaultProps: { disableTouchRipple: isStill },
      styleOverrides: {
        root: {
          touchAction: 'manipulation',
          '&.Mui-focusVisible': { outline: '2px solid #b97700', outlineOffset: -2 },
        },
      },
    },
    MuiCard: { defaultProps: { variant: 'outlined' } },
    MuiChip: { styleOverrides: { clickable: { [BY_FINGER]: { height: 40 } } } },
    MuiDialog: {
      styleOverrides: {
        paper: { margin: 16, overflowWrap: 'anywhere' },
        paperFullWidth: { width: 'calc(100% - 32px)' },
      },
    },
    MuiDialogContent: { styleOverrides: { root: { fontFamily: 'system-ui, sans-serif' } } },
    MuiFormControl: { defaultProps: FIELD },
    MuiIconButton: { styleOverrides: { sizeMedium: { [BY_FINGER]: { padding: 10 } } } },
    MuiMenu: { defaultProps: { transitionDuration: isStill ? 0 : 'auto' } },
    MuiOutlinedInput: { styleOverrides: { root: { backgroundColor: '#fff' } } },
    MuiTableCell: {
      styleOverrides: { root: { borderColor: LINE, paddingBlock: 8 }, head: { fontWeight: 600 } },
    },
    MuiTextField: { defaultProps: FIELD },
    RaAutocompleteInput: INPUT,
    RaBooleanInput: INPUT,
    RaCheckboxGroupInput: INPUT,
    RaDateInput: INPUT,
    RaRadioButtonGroupInput: INPUT,
    RaSelectInput: INPUT,
    RaTextInput: INPUT,
    RaLayout: {
      styleOverrides: {
        root: {
          minWidth: 0,
          '& .RaLayout-content': {
            minWidth: 0,
            paddingInline: 12,
            paddingBottom: 24,
            overflowWrap: 'anywhere',
          },
        },
      },
    },
    RaMenuItemLink: {
      styleOverrides: {
        root: {
          minHeight: 44,
          '@media (pointer: fine)': { minHeight: 36 },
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
