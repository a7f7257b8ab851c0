import { sum } from '@asswad/domain';
import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Badge, Box, MenuItem } from '@mui/material';
import type { ReactElement } from 'react';
import { Menu, useSidebarState, useStore } from 'react-admin';
import { useAttention } from '../../entities/shop/queries.ts';
import { useMenu, type MenuEntry } from './menu.ts';

const HEADING = {
  justifyContent: 'space-between',
  mt: 0.5,
  minHeight: { xs: 44, sm: 30 },
  py: 0,
  color: 'text.secondary',
  fontSize: '0.75rem',
  fontWeight: 700,
  letterSpacing: '0.06em',
  textTransform: 'uppercase',
};

export function MainMenu(): ReactElement {
  const [attention, groups, [isWide]] = [useAttention().data, useMenu(), useSidebarState()];
  const [folded, setFolded] = useStore<string[]>('menu.folded', []);
  const getCount = ({ count }: MenuEntry): number => (count && attention?.[count]) ?? 0;

  // One flat list, through which the arrow keys move.
  const items = groups.flatMap(({ name, entries }, index) => {
    const isFolded = isWide && name !== undefined && folded.includes(name);
    const heading =
      name && isWide ? (
        <MenuItem
          key={name}
          aria-expanded={!isFolded}
          sx={HEADING}
          onClick={() =>
            setFolded(isFolded ? folded.filter((each) => each !== name) : [...folded, name])
          }
        >
          {name}
          <Badge
            color="warning"
            badgeContent={(isFolded && sum(entries.map(getCount))) || undefined}
          >
            {isFolded ? <ExpandMore fontSize="small" /> : <ExpandLess fontSize="small" />}
          </Badge>
        </MenuItem>
      ) : (
        index > 0 && (
          <Box
            key={index}
            component="li"
            role="separator"
            sx={{ my: 0.75, borderTop: 1, borderColor: 'divider' }}
          />
        )
      );
    const links = entries.map((entry) => (
      <Menu.Item
        key={entry.to}
        to={entry.to}
        primaryText={entry.label}
        leftIcon={
          <Badge color="warning" badgeContent={getCount(entry) || undefined}>
            <entry.Icon />
          </Badge>
        }
      />
    ));
    return [heading, ...(isFolded ? [] : links)];
  });
  return <Menu aria-label="Screens">{items}</Menu>;
}
