import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import { IconButton, MenuItem, Tooltip, Typography } from '@mui/material';
import type { MouseEvent, ReactElement } from 'react';
import { AppBar, Logout, useGetIdentity, UserMenu } from 'react-admin';
import { Link } from 'react-router-dom';
import { useShopName } from '../../entities/shop/queries.ts';
import { SETTINGS_TOPICS } from '../../entities/shop/settings-topics.ts';
import { FinderButton } from '../../features/finder/FinderButton.tsx';
import { SoundToggle } from '../../features/new-orders/SoundToggle.tsx';
import { mayLeaveReports } from '../../features/run/reports.ts';
import { giveUpUnsavedWork, mayLeave } from '../../lib/unsaved-work.ts';
import { useCan } from '../../providers/use-can.ts';
import { INNER_SCREENS, useMenu } from './menu.ts';
import { shopUrl } from '../../providers/shop.ts';

function askFirst(event: MouseEvent): void {
  if (mayLeave() && mayLeaveReports()) giveUpUnsavedWork();
  else event.stopPropagation();
}

export function TopBar(): ReactElement {
  const { identity } = useGetIdentity();
  const shopName = useShopName();
  const isInOffice = useCan('dashboard:read');
  const entries = useMenu().flatMap((group) => group.entries);
  const topics = entries.some(({ to }) => to === '/settings') ? SETTINGS_TOPICS : [];
  const screens = [
    ...entries.map(({ to, label, words }) => ({ group: 'Screens', to, title: label, words })),
    ...INNER_SCREENS.filter(({ within }) => entries.some(({ to }) => to === within)).map(
      (screen) => ({ ...screen, group: 'Screens' }),
    ),
    ...topics.map((topic) => ({ ...topic, group: 'Settings', to: `/settings/${topic.id}` })),
  ];
  const userMenu = (
    <UserMenu label={`Profile of ${identity?.fullName ?? ''}`}>
      <MenuItem component="a" href={`${shopUrl}/profile`} target="_blank">
        Profile and password
      </MenuItem>
      <MenuItem component={Link} to="/me">
        Sign-in and notifications
      </MenuItem>
      <Logout onClickCapture={askFirst} />
    </UserMenu>
  );
  const toolbar = (
    <>
      {isInOffice && <FinderButton screens={screens} />}
      {isInOffice && <SoundToggle />}
      <Tooltip title="Open the shop">
        <IconButton color="inherit" href={shopUrl} target="_blank">
          <StorefrontOutlined />
        </IconButton>
      </Tooltip>
    </>
  );
  return (
    <AppBar alwaysOn toolbar={toolbar} userMenu={userMenu}>
      <Typography
        variant="h6"
        component="span"
        noWrap
        sx={{ flex: 1, fontSize: { xs: '1rem', sm: '1.25rem' } }}
      >
        {shopName}
      </Typography>
    </AppBar>
  );
}
