/** The stored picture that an address of our own shape names, whatever its host. */
export function storedPictureAt(url: string): string | undefined {
  return /\/pictures\/([a-z\d-]+-\d+x\d+)\/\d+\.webp$/.exec(url)?.[1];
}
