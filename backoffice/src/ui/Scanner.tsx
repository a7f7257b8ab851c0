import { splitBarcodes } from '@asswad/domain';
import { Alert, Button, Stack, TextField } from '@mui/material';
import {
  lazy,
  Suspense,
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { errorMessage } from '../lib/failures.ts';
import { soundRight, soundWrong, wakeAudio } from '../lib/sound.ts';
import { useWedgeScanner } from '../lib/use-wedge-scanner.ts';

const CameraScanner = lazy(() => import('./CameraScanner.tsx'));

export interface ScanOutcome {
  text: string;
  isWrong?: boolean;
}

/** Takes barcodes from the camera, a scanner or the keys, one after the other, and sounds what became of each. */
export function Scanner({
  onScan,
}: {
  onScan: (code: string) => Promise<ScanOutcome>;
}): ReactElement {
  const [typed, setTyped] = useState('');
  const [hasCamera, setCamera] = useState(false);
  const [outcome, setOutcome] = useState<ScanOutcome>();
  const queue = useRef(Promise.resolve());
  // A scan that has waited is checked against what is on show by then.
  const latest = useRef(onScan);
  useEffect(() => void (latest.current = onScan));

  function take(code: string): void {
    queue.current = queue.current.then(async () => {
      const result = await latest.current(code).catch((error: unknown) => ({
        isWrong: true,
        text: `${errorMessage(error)} Scan it again.`,
      }));
      setOutcome(result);
      (result.isWrong ? soundWrong : soundRight)();
      await new Promise((resolve) => setTimeout(resolve));
    });
  }
  useWedgeScanner(take);

  function takeTyped(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (typed.trim()) take(splitBarcodes(typed).join(''));
    setTyped('');
  }
  function toggleCamera(): void {
    wakeAudio();
    setCamera(!hasCamera);
  }
  return (
    <Stack
      useFlexGap
      spacing={1}
      sx={{ position: 'sticky', top: 48, zIndex: 3, py: 1, bgcolor: 'background.default' }}
    >
      <Stack direction="row" spacing={1}>
        <TextField
          label="Scan or type a barcode"
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={takeTyped}
          slotProps={{ htmlInput: { maxLength: 48, enterKeyHint: 'go' } }}
        />
        <Button
          variant={hasCamera ? 'contained' : 'outlined'}
          aria-pressed={hasCamera}
          sx={{ flexShrink: 0 }}
          onClick={toggleCamera}
        >
          Camera
        </Button>
      </Stack>
      <Suspense>{hasCamera && <CameraScanner onScan={take} />}</Suspense>
      {outcome && (
        <Alert
          variant={outcome.isWrong ? 'filled' : 'standard'}
          severity={outcome.isWrong ? 'error' : 'success'}
        >
          {outcome.text}
        </Alert>
      )}
    </Stack>
  );
}
