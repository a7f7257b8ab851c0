/** For a click handler: if the pressed button then leaves the page, focus goes to `home` and is not lost. */
export function keepFocusIn(home: HTMLElement | null): void {
  requestAnimationFrame(() => {
    if (document.activeElement === document.body && home?.isConnected)
      home.focus({ preventScroll: true });
  });
}
