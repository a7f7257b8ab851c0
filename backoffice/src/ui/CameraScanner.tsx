import { Alert, Box } from '@mui/material';
import { BarcodeDetector, prepareZXingModule } from 'barcode-detector/ponyfill';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';

// Left to itself, it would be fetched from a third party.
prepareZXingModule({ overrides: { locateFile: () => wasmUrl } });

const FRAME_PAUSE_MS = 120;
/** A code counts again once it has been out of view for so many frames. */
const FRAMES_AWAY = 5;

async function watch(
  video: HTMLVideoElement,
  stop: AbortSignal,
  onScan: (code: string) => void,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: 1280 },
  });
  try {
    if (stop.aborted) return;
    video.srcObject = stream;
    await video.play();
    const detector = new BarcodeDetector({
      formats: ['ean_13', 'ean_8', 'upc_a', 'upc_e', 'code_128', 'itf'],
    });
    let [last, away] = ['', 0];
    while (!(stop.aborted as boolean)) {
      const code = (await detector.detect(video))[0]?.rawValue;
      away = code ? 0 : away + 1;
      if (code && code !== last && !document.querySelector('[role=dialog]')) onScan(code);
      last = code ?? (away < FRAMES_AWAY ? last : '');
      await new Promise((resolve) => setTimeout(resolve, FRAME_PAUSE_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

export default function CameraScanner({
  onScan,
}: {
  onScan: (code: string) => void;
}): ReactElement {
  const video = useRef<HTMLVideoElement>(null);
  const [hasFailed, setFailed] = useState(false);
  const scan = useEffectEvent(onScan);
  useEffect(() => {
    const stopper = new AbortController();
    if (video.current)
      watch(video.current, stopper.signal, (code) => scan(code)).catch(() =>
        setFailed(!stopper.signal.aborted),
      );
    return (): void => stopper.abort();
  }, []);
  return hasFailed ? (
    <Alert severity="error">
      The camera cannot be used. Allow it for this site, which has to be on https, or type the code.
    </Alert>
  ) : (
    <Box
      component="video"
      ref={video}
      muted
      playsInline
      aria-label="Camera"
      sx={{ width: '100%', height: 150, objectFit: 'cover', borderRadius: 1, bgcolor: '#000' }}
    />
  );
}
