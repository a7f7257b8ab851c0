import { displayName, formatCents } from '@asswad/domain';
import type { User } from '@asswad/sdk';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Button, Menu, MenuItem } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useDataProvider, useGetIdentity } from 'react-admin';
import { useAccount } from '../../entities/order/account.ts';
import { useCan } from '../../providers/use-can.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DeleteDialog } from '../../ui/DeleteDialog.tsx';

export function MoreMenu({
  user,
  onDeleted,
}: {
  user: User;
  onDeleted?: () => void;
}): ReactElement {
  const [dataProvider, { identity }, managesStaff] = [
    useDataProvider(),
    useGetIdentity(),
    useCan('staff:write'),
  ];
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [asked, setAsked] = useState<'rights' | 'delete'>();
  const owed = useAccount(user.has_account && user.id)?.owed ?? 0;
  const name = displayName(user);
  const rights = user.is_staff ? 'Take staff rights' : 'Give staff rights';
  const mayDelete = user.id !== identity?.id && (managesStaff === true || !user.is_staff);

  function ask(question: typeof asked): void {
    setAnchor(undefined);
    setAsked(question);
  }
  async function changeRights(): Promise<string> {
    await dataProvider.update('customers', {
      id: user.id,
      data: { is_staff: !user.is_staff },
      previousData: user,
    });
    return `${name} is ${user.is_staff ? 'no longer' : 'now'} staff.`;
  }

  return (
    <>
      <Button
        aria-haspopup="menu"
        endIcon={<ExpandMore />}
        disabled={!mayDelete}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        More
      </Button>
      <Menu open={Boolean(anchor)} anchorEl={anchor} onClose={() => ask(undefined)}>
        {managesStaff && !user.is_owner && (
          <MenuItem onClick={() => ask('rights')}>{rights}</MenuItem>
        )}
        <MenuItem sx={{ color: 'error.main' }} onClick={() => ask('delete')}>
          Delete
        </MenuItem>
      </Menu>
      {asked === 'rights' && (
        <ConfirmDialog
          isHarmless
          title={`${rights}?`}
          confirm={rights}
          run={changeRights}
          failure="Failed to change the rights."
          onClose={() => ask(undefined)}
        >
          {name} ({user.username}) will {user.is_staff ? 'no longer' : ''} be able to see every
          order and customer, and to change the catalogue.
        </ConfirmDialog>
      )}
      {asked === 'delete' && (
        <DeleteDialog
          resource="customers"
          id={user.id}
          name={`the account of ${name}`}
          failure="Failed to delete user. Please try again."
          onDeleted={onDeleted}
          onClose={() => ask(undefined)}
        >
          They can no longer sign in as {user.username}. Their orders stay as they are.
          {owed > 0 && (
            <strong>They still owe {formatCents(owed)}, and will get no more statements.</strong>
          )}
        </DeleteDialog>
      )}
    </>
  );
}
