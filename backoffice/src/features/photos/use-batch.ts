import { formatCount, pluralize } from '@asswad/domain';
import { asForm, type Schemas } from '@asswad/sdk';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useWrite } from '../../lib/action.ts';
import { errorMessage } from '../../lib/failures.ts';
import { useToast } from '../../lib/toast.tsx';
import { useUnsavedWork } from '../../lib/unsaved-work.ts';
import { useReload } from '../../lib/use-reload.ts';
import { photoKey } from './photo-key.ts';
import { api } from '../../providers/api.ts';

export const MAX_PHOTOS = 2000;

export interface Photo {
  id: string;
  file: File;
  match: Schemas['PhotoMatch'];
  state: 'unmatched' | 'ready' | 'added' | 'failed';
  failure?: string;
}

interface Batch {
  photos: Photo[];
  /** Those that an upload would send. */
  due: Photo[];
  matching: UseMutationResult<void, Error, File[]>;
  uploading: UseMutationResult<void, Error, Photo[]>;
  /** How many of the upload under way have been tried. */
  tried: number;
  stop: () => void;
  remove: (photos: Photo[]) => void;
}

const toFileId = ({ name, size }: File): string => `${name} ${size}`;
const bareName = ({ file }: Photo): string => file.name.replace(/\.\w+$/, '');
/** `rice.jpg` goes before `rice-2.jpg`, since a product's first picture is its main one. */
const byName = (a: Photo, b: Photo): number =>
  bareName(a).localeCompare(bareName(b), 'en', { numeric: true });

export function useBatch(): Batch {
  const [reload, toast] = [useReload(), useToast()];
  const [photos, setPhotos] = useState<Photo[]>([]);
  const [tried, setTried] = useState(0);
  const running = useRef<AbortController>(undefined);
  const due = photos.filter(({ state }) => state === 'ready' || state === 'failed');
  useUnsavedWork(due.length > 0);
  useEffect(() => (): void => running.current?.abort(), []);

  async function add(files: File[]): Promise<void> {
    if (new Set([...photos.map(({ id }) => id), ...files.map(toFileId)]).size > MAX_PHOTOS) {
      throw new Error(`A batch holds at most ${formatCount(MAX_PHOTOS)}.`);
    }
    const body = { names: files.map(({ name }) => name) };
    const { matches } = await api.post('/product/photo-matches/', { body });
    const picked = files.flatMap((file, index): Photo[] => {
      const match = matches[index];
      return match
        ? [{ id: toFileId(file), file, match, state: match.product ? 'ready' : 'unmatched' }]
        : [];
    });
    setPhotos((before) => {
      const added = before.filter(({ state }) => state === 'added');
      const latest = new Map([...before, ...picked, ...added].map((photo) => [photo.id, photo]));
      return [...latest.values()].sort(byName);
    });
  }

  async function send({ file, match }: Photo): Promise<void> {
    const product = Number(match.product);
    const header = { 'Idempotency-Key': await photoKey(file, product) };
    const body = { product, image: file };
    await api.post('/product/images/', { header, body, bodySerializer: asForm });
  }

  /** One after the other, which keeps their order. */
  async function upload(chosen: Photo[]): Promise<void> {
    const { signal } = (running.current = new AbortController());
    setTried(0);
    for (const photo of chosen) {
      if (signal.aborted) break;
      const failure = await send(photo).then(() => undefined, errorMessage);
      const state = failure === undefined ? 'added' : 'failed';
      setPhotos((all) =>
        all.map((each) => (each.id === photo.id ? { ...each, state, failure } : each)),
      );
      setTried((count) => count + 1);
    }
    await reload();
  }

  function remove(gone: Photo[]): void {
    setPhotos((all) => all.filter((photo) => !gone.includes(photo)));
    toast.undo(`${pluralize(gone.length, 'photo')} taken off the list.`, () =>
      setPhotos((all) =>
        [...new Map([...gone, ...all].map((photo) => [photo.id, photo])).values()].sort(byName),
      ),
    );
  }

  return {
    photos,
    due,
    matching: useMutation({ mutationFn: add }),
    uploading: useWrite({ mutationFn: upload }),
    tried,
    stop: () => running.current?.abort(),
    remove,
  };
}
