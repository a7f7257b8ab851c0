let audio: AudioContext | undefined;
let isOnHere: boolean | undefined;

/** Kept for this browser, since one device at the counter is usually all that should ring. */
export function isSoundOn(): boolean {
  try {
    return isOnHere ?? localStorage.getItem('sound') === 'on';
  } catch {
    return false;
  }
}

export function setSoundOn(isOn: boolean): void {
  isOnHere = isOn;
  try {
    localStorage.setItem('sound', isOn ? 'on' : 'off');
  } catch {
    // Storage is blocked, so the choice lasts as long as the page.
  }
}

/** Two rising notes, if the sound is on. A browser keeps a page silent until it has been touched once. */
export function chime(): void {
  if (!isSoundOn()) return;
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
