import ShoppingBasketOutlined from '@mui/icons-material/ShoppingBasketOutlined';
import { Avatar } from '@mui/material';
import type { ReactElement } from 'react';

/** A small picture beside a name, or a placeholder. */
export function Thumbnail({ src }: { src: string | null | undefined }): ReactElement {
  return (
    <Avatar
      variant="rounded"
      alt=""
      src={src ?? undefined}
      sx={{ width: 44, height: 44, bgcolor: '#f4efe3', color: 'text.secondary' }}
    >
      <ShoppingBasketOutlined />
    </Avatar>
  );
}
