import { useStore } from 'react-admin';

let audio: AudioContext | undefined;

/** Kept for this browser, since one device at the counter is usually all that should ring. */
export function useIsSoundOn(): ReturnType<typeof useStore<boolean>> {
  return useStore('sound', false);
}

/** Two rising notes. A browser keeps a page silent until it has been touched once. */
export function chime(): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [frequency, delay] of [
    [660, 0],
    [880, 0.2],
  ] as const) {
    const start = audio.currentTime + delay;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.7);
  }
}
