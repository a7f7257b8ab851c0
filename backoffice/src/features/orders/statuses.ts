import type { OrderStatus } from '@asswad/sdk';

export const STATUSES: { id: OrderStatus; name: string; color: string; bgcolor: string }[] = [
  { id: 'pending', name: 'Pending', color: '#734a00', bgcolor: '#fdf0d0' },
  { id: 'processing', name: 'Processing', color: '#5b3a96', bgcolor: '#ede6f8' },
  { id: 'shipped', name: 'Shipped', color: '#17507e', bgcolor: '#e0eef8' },
  { id: 'completed', name: 'Completed', color: '#14532d', bgcolor: '#e6f0e3' },
  { id: 'cancelled', name: 'Cancelled', color: '#a8261b', bgcolor: '#fbe8e4' },
];
