import { isBilled, sum, toCents } from '@asswad/domain';
import type { Order } from '@asswad/sdk';
import { useOrders } from './day-orders.ts';

export interface Account {
  debts: Order[];
  /** In cents, as is `credit`. */
  owed: number;
  credit: number;
}

export const sumBalances = (orders: Order[]): number =>
  sum(orders.map(({ balance_due }) => toCents(balance_due)));

export function useAccount(user: number | false): Account | undefined {
  const unpaid = useOrders(user !== false && { user, is_unpaid: true }).data;
  const overpaid = useOrders(user !== false && { user, is_refund_due: true }).data;
  if (!unpaid || !overpaid) return undefined;
  const debts = unpaid.filter((order) => isBilled(order) && Number(order.balance_due) > 0);
  return {
    debts,
    owed: sumBalances(debts),
    credit: Math.abs(sumBalances(overpaid.filter(isBilled))),
  };
}
