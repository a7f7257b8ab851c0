// A picture's name ends in its full size (`…-1200x1800`), and its files follow from that name alone.

// Stored pictures have exactly these files, so a change here needs a migration.
const SMALLER_WIDTHS = [160, 320, 480, 640, 960];

export function listWidths(fullWidth: number): number[] {
  return [...SMALLER_WIDTHS.filter((width) => width < fullWidth), fullWidth];
}

export interface PictureAddresses {
  url: string;
  thumbnail: string;
  srcset: string;
  width: number;
  height: number;
}

export function parsePictureName(picture: string): { width: number; height: number } {
  const [width = 0, height = 0] = picture.replace(/^.*-/, '').split('x').map(Number);
  return { width, height };
}

export function toPictureUrls(picture: string, apiUrl: string): PictureAddresses {
  const { width, height } = parsePictureName(picture);
  const widths = listWidths(width);
  const at = (size: number): string => `${apiUrl}/pictures/${picture}/${size}.webp`;
  return {
    url: at(width),
    thumbnail: at(Math.min(...widths)),
    srcset: widths.map((size) => `${at(size)} ${size}w`).join(', '),
    width,
    height,
  };
}

/** The stored picture that an address of our own shape names, whatever its host. */
export const storedPictureAt = (url: string): string | undefined =>
  /\/pictures\/([a-z\d-]+-\d+x\d+)\/\d+\.webp$/.exec(url)?.[1];
