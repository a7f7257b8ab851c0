import { Box, Card, List, ListItem, ListItemButton } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Soft } from './Panel.tsx';

export interface LinkRow {
  /** Without it, the row is only read. */
  to: string | undefined;
  start?: ReactNode;
  title: ReactNode;
  text?: ReactNode;
  end?: ReactNode;
}

/** A short list inside a panel, each row of which leads somewhere. */
export function LinkRows({ rows }: { rows: LinkRow[] }): ReactElement {
  return (
    <List disablePadding sx={{ mx: -2, my: -1 }}>
      {rows.map(({ to, start, title, text, end }, index) => {
        const content = (
          <>
            {start}
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <Box sx={{ fontWeight: 600 }}>{title}</Box>
              <Soft>{text}</Soft>
            </Box>
            <Box sx={{ textAlign: 'end', flexShrink: 0 }}>{end}</Box>
          </>
        );
        return (
          <ListItem
            key={index}
            disablePadding={Boolean(to)}
            divider={index < rows.length - 1}
            sx={{ gap: 1.5 }}
          >
            {to ? (
              <ListItemButton component={Link} to={to} sx={{ gap: 1.5, minHeight: 48 }}>
                {content}
              </ListItemButton>
            ) : (
              content
            )}
          </ListItem>
        );
      })}
    </List>
  );
}

/** The same, by itself on a screen. */
export function LinkCard({ rows }: { rows: LinkRow[] }): ReactElement {
  return (
    <Card sx={{ px: 2, py: 1 }}>
      <LinkRows rows={rows} />
    </Card>
  );
}
