import ChevronLeft from '@mui/icons-material/ChevronLeft';
import { Box, Button, Stack, Typography } from '@mui/material';
import { createContext, use, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Row } from './Row.tsx';

interface Props {
  title: string;
  /** The list that this screen belongs to. */
  back?: { to: string; label: string };
  actions?: ReactNode;
  width?: number;
  children: ReactNode;
}

/** Makes the browser tab's title from a screen's. */
export const TabTitleContext = createContext((title: string) => title);

export function Screen({ title, back, actions, width = 1200, children }: Props): ReactElement {
  const toTabTitle = use(TabTitleContext);
  return (
    <Stack useFlexGap spacing={2} sx={{ maxWidth: width, minWidth: 0, pt: back ? 1 : 2.5 }}>
      <title>{toTabTitle(title)}</title>
      <Box>
        {back && (
          <Button component={Link} to={back.to} startIcon={<ChevronLeft />} sx={{ ml: -1 }}>
            {back.label}
          </Button>
        )}
        <Row spread>
          <Typography variant="h1">
            <bdi>{title}</bdi>
          </Typography>
          {actions && <Row>{actions}</Row>}
        </Row>
      </Box>
      {children}
    </Stack>
  );
}
