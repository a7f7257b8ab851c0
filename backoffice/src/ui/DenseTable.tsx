import { styled, Table } from '@mui/material';

/** A table that fits a phone: its columns with the class `wide` show only from 900 px, and what has `narrow` only below. */
export const DenseTable = styled(Table)(({ theme }) => ({
  '& th, & td': { padding: '6px 12px' },
  '& thead th': { whiteSpace: 'nowrap' },
  '& tbody tr:last-child > *': { borderBottom: 0 },
  [theme.breakpoints.down('md')]: {
    '& th, & td': { paddingInline: 4 },
    '& tr > :first-of-type': { paddingInlineStart: 8 },
    '& tr > :last-child': { paddingInlineEnd: 8 },
    '& .wide': { display: 'none' },
  },
  [theme.breakpoints.up('md')]: { '& .narrow': { display: 'none' } },
}));
