import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import { IconButton, Tooltip, Typography } from '@mui/material';
import type { MouseEvent, ReactElement } from 'react';
import { AppBar, Logout, UserMenu } from 'react-admin';
import { SoundToggle } from '../../features/new-orders/SoundToggle.tsx';
import { useShop } from '../../lib/shop.ts';
import { mayLeave } from '../../lib/unsaved-work.ts';

function askFirst(event: MouseEvent): void {
  if (!mayLeave()) event.stopPropagation();
}

const userMenu = (
  <UserMenu>
    <Logout onClickCapture={askFirst} />
  </UserMenu>
);

export function TopBar(): ReactElement {
  const toolbar = (
    <>
      <SoundToggle />
      <Tooltip title="Open the shop">
        <IconButton color="inherit" href={useShop().shopUrl} target="_blank">
          <StorefrontOutlined />
        </IconButton>
      </Tooltip>
    </>
  );
  return (
    <AppBar alwaysOn toolbar={toolbar} userMenu={userMenu}>
      <Typography variant="h6" component="span" noWrap sx={{ flex: 1 }}>
        Asswad Grocery
      </Typography>
    </AppBar>
  );
}
