import { useEffect, useEffectEvent } from 'react';

/** Takes the files that are dropped or pasted anywhere on the screen. */
export function useDroppedFiles(take: (files: File[]) => void): void {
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
    if (event.type !== 'dragover') take([...data.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['paste', 'dragover', 'drop'] as const)
      addEventListener(type, (event) => onTransfer(event), { signal: listening.signal });
    return (): void => listening.abort();
  }, []);
}
