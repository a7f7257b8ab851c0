import VolumeOffOutlined from '@mui/icons-material/VolumeOffOutlined';
import VolumeUpOutlined from '@mui/icons-material/VolumeUpOutlined';
import { IconButton, Tooltip } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { chime, isSoundOn, setSoundOn } from './chime.ts';

export function SoundToggle(): ReactElement {
  const [isOn, setOn] = useState(isSoundOn);
  function toggle(): void {
    setSoundOn(!isOn);
    setOn(!isOn);
    chime();
  }
  return (
    <Tooltip title="Sound for new orders">
      <IconButton color="inherit" aria-pressed={isOn} onClick={toggle}>
        {isOn ? <VolumeUpOutlined /> : <VolumeOffOutlined />}
      </IconButton>
    </Tooltip>
  );
}
