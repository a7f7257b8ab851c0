import AddPhotoAlternateOutlined from '@mui/icons-material/AddPhotoAlternateOutlined';
import PhotoCameraOutlined from '@mui/icons-material/PhotoCameraOutlined';
import { Alert, Box, Button, Stack, useMediaQuery } from '@mui/material';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ChangeEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { faultOf, PICTURE_TYPES } from '../lib/picture-files.ts';
import { Soft } from './Panel.tsx';
import { Row } from './Row.tsx';

interface Props {
  label: string;
  multiple?: boolean;
  /** Said while nothing has been chosen, and of a file that is no picture. */
  prompt: string;
  onPick: (files: File[]) => void;
  children?: ReactNode;
}

/** Takes pictures that are chosen, photographed, or dropped or pasted anywhere on the screen. */
export function PictureDrop({ label, multiple, prompt, onPick, children }: Props): ReactElement {
  const [chooser, camera] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const [faults, setFaults] = useState<string[]>([]);
  const [isPrompting, setPrompting] = useState(false);
  const hasCamera = useMediaQuery('(pointer: coarse)');

  async function take(files: File[]): Promise<void> {
    const found = await Promise.all(
      files.map((file) => faultOf(file, prompt).catch(() => `${file.name} cannot be read.`)),
    );
    setPrompting(files.length === 0);
    setFaults(found.filter((fault) => fault !== undefined));
    const good = files.filter((_, index) => !found[index]);
    if (good.length > 0) onPick(good);
  }

  const onTransfer = useEffectEvent((event: ClipboardEvent | DragEvent) => {
    const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
    // A spreadsheet's cells are copied as text and as a picture, and are meant as text.
    const isText =
      event.type === 'paste' &&
      data?.types.includes('text/plain') &&
      (event.target as Element).matches('input, textarea');
    if (!data?.types.includes('Files') || isText) return;
    // Otherwise the browser would leave the form to show the file.
    event.preventDefault();
    if (event.type !== 'dragover') void take([...data.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['paste', 'dragover', 'drop'] as const)
      addEventListener(type, (event) => onTransfer(event), { signal: listening.signal });
    return (): void => listening.abort();
  }, []);

  function onChange({ target }: ChangeEvent<HTMLInputElement>): void {
    void take([...(target.files ?? [])]);
    // So that the same file can be chosen again.
    target.value = '';
  }
  function choose(): void {
    setPrompting(true);
    chooser.current?.click();
  }

  return (
    <Stack useFlexGap spacing={1}>
      <Box
        sx={{
          display: 'grid',
          gap: 1,
          p: 2,
          border: '2px dashed',
          borderColor: 'divider',
          borderRadius: 1,
          bgcolor: 'background.default',
        }}
      >
        <input
          ref={chooser}
          hidden
          type="file"
          aria-label="Image file"
          accept={PICTURE_TYPES}
          multiple={multiple}
          onChange={onChange}
        />
        {hasCamera && (
          <input
            ref={camera}
            hidden
            type="file"
            aria-label="Camera"
            accept={PICTURE_TYPES}
            capture="environment"
            onChange={onChange}
          />
        )}
        <Row>
          <Button variant="outlined" startIcon={<AddPhotoAlternateOutlined />} onClick={choose}>
            {label}
          </Button>
          {hasCamera && (
            <Button
              variant="outlined"
              startIcon={<PhotoCameraOutlined />}
              onClick={() => camera.current?.click()}
            >
              Take Photo
            </Button>
          )}
          {children}
        </Row>
        <Soft>{!hasCamera && 'Or drop or paste it here. '}PNG, JPG, GIF, WebP up to 10MB.</Soft>
      </Box>
      {isPrompting && <Alert severity="info">{prompt}</Alert>}
      {faults.map((fault, index) => (
        <Alert key={index} severity="error">
          {fault}
        </Alert>
      ))}
    </Stack>
  );
}
