import { Box, Card, Stack, Typography } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';
import { Row } from './Row.tsx';

interface Props {
  title: string;
  /** For a link to this panel. */
  id?: string;
  hint?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, id, hint, action, children }: Props): ReactElement {
  const headingId = useId();
  return (
    <Card
      component="section"
      id={id}
      aria-labelledby={headingId}
      sx={{ p: 2, scrollMarginTop: 72 }}
    >
      <Stack useFlexGap spacing={2}>
        <div>
          <Row spread>
            <Typography variant="h2" id={headingId}>
              {title}
            </Typography>
            {action}
          </Row>
          {hint && (
            <Box sx={{ mt: action ? 0.5 : 0 }}>
              <Soft>{hint}</Soft>
            </Box>
          )}
        </div>
        {children}
      </Stack>
    </Card>
  );
}

/** Text of the second rank. */
export function Soft({ children }: { children: ReactNode }): ReactElement {
  return (
    <Typography variant="body2" color="textSecondary" component="div">
      {children}
    </Typography>
  );
}
