import type { ComponentProps, ReactElement } from 'react';
import { classNames } from '../lib/class-names.ts';
import styles from './Arch.module.css';
import { Picture } from './Picture.tsx';
import { Skeleton } from './Skeleton.tsx';

/** A picture in the shape of a market arcade's arch, which is how categories are shown. */
export function Arch({ className, ...picture }: ComponentProps<typeof Picture>): ReactElement {
  return <Picture {...picture} className={classNames(styles.arch, className)} />;
}

export function ArchSkeleton(): ReactElement {
  return <Skeleton className={styles.arch} />;
}
