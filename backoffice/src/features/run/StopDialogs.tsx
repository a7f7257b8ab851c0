// These ask the shop nothing, and so work without a signal.
import { dueBy, formatCents, fromCents, type PaymentMethod } from '@asswad/domain';
import type { Order, Schemas } from '@asswad/sdk';
import { Button, Typography } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { AmountChips } from '../../entities/order/AmountChips.tsx';
import { MethodChips, useMethods } from '../../entities/order/MethodFields.tsx';
import { likelyPayments } from '../../entities/order/cash.ts';
import { toPayable } from '../../entities/order/order-facts.ts';
import { guessMethod } from '../../entities/order/payment-advice.ts';
import { readCents } from '../../lib/amounts.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { orderTitle } from '../../entities/order/OrderRows.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { TextBox } from '../../ui/TextBox.tsx';

export type Outcome = Pick<Schemas['StopReport'], 'amount' | 'method' | 'failure'>;

interface Props {
  order: Order;
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
}

function StopDialog({
  order,
  confirm,
  outcome,
  onDone,
  onClose,
  children,
}: Props & { confirm: string; outcome: Outcome | false; children: ReactNode }): ReactElement {
  return (
    <Modal
      title={orderTitle(order.id, order.customer_name)}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="contained"
            disabled={!outcome}
            onClick={() => outcome && onDone(outcome)}
          >
            {confirm}
          </Button>
        </>
      }
      onClose={onClose}
    >
      {children}
    </Modal>
  );
}

export function DeliveredDialog(props: Props): ReactElement {
  const { order } = props;
  const methods = useMethods(order).filter((method) => method !== 'etransfer');
  const [method, setMethod] = useState(guessMethod(order, 'delivery'));
  const calculateDue = (way: PaymentMethod): number => Math.max(0, dueBy(toPayable(order), way));
  const [due, paysLater] = [calculateDue(method), ['account', 'etransfer'].includes(order.pay_by)];
  const [typed, setTyped] = useState(fromCents(paysLater ? 0 : due));
  const [cents, isCash] = [readCents(typed), method === 'cash'];
  const isValid = cents !== undefined && (isCash || cents <= due);
  return (
    <StopDialog
      {...props}
      confirm="Delivered"
      outcome={isValid && { amount: fromCents(Math.min(cents, due)), method }}
    >
      <Typography sx={{ fontSize: '1.25rem' }}>Due: {formatCents(due)}</Typography>
      {paysLater && due > 0 && (
        <Soft>
          They pay {order.pay_by === 'account' ? 'on account' : 'by e-Transfer'}. With an amount of
          0, it stays owing.
        </Soft>
      )}
      <MethodChips
        methods={methods}
        value={{ method, reference: '' }}
        onChange={(tender) => {
          setMethod(tender.method);
          setTyped(fromCents(calculateDue(tender.method)));
        }}
      />
      <NumberField
        label={isCash ? 'Cash handed over' : 'Amount by card'}
        unit="$"
        value={typed}
        onChange={setTyped}
        error={!isValid}
        helperText={!isValid && `Enter an amount, such as ${fromCents(due)}.`}
      />
      <AmountChips
        amounts={isCash ? likelyPayments(due) : [due]}
        {...{ cents, due, isCash }}
        onPick={setTyped}
      />
    </StopDialog>
  );
}

export function FailedDialog(props: Props): ReactElement {
  const [reason, setReason] = useState('Nobody answered the door');
  return (
    <StopDialog
      {...props}
      confirm="Not delivered"
      outcome={reason.trim() !== '' && { failure: reason }}
    >
      <TextBox
        label="Reason"
        value={reason}
        helperText="The customer sees this. Take it back to the shop."
        maxLength={300}
        onChange={setReason}
      />
    </StopDialog>
  );
}
