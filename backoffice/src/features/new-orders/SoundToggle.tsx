import VolumeOffOutlined from '@mui/icons-material/VolumeOffOutlined';
import VolumeUpOutlined from '@mui/icons-material/VolumeUpOutlined';
import { IconButton, Tooltip } from '@mui/material';
import type { ReactElement } from 'react';
import { chime, useIsSoundOn } from './chime.ts';

export function SoundToggle(): ReactElement {
  const [isOn, setOn] = useIsSoundOn();
  function toggle(): void {
    if (!isOn) chime();
    setOn(!isOn);
  }
  return (
    <Tooltip title="Sound for new orders">
      <IconButton color="inherit" aria-pressed={isOn} onClick={toggle}>
        {isOn ? <VolumeUpOutlined /> : <VolumeOffOutlined />}
      </IconButton>
    </Tooltip>
  );
}
