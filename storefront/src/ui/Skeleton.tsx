import type { ReactElement } from 'react';
import { classNames } from '../lib/class-names.ts';
import styles from './Skeleton.module.css';

/** Holds the place of something that is loading. Give it that thing's height, or its class. */
export function Skeleton({
  height,
  className,
}: {
  height?: string;
  className?: string;
}): ReactElement {
  return (
    <span
      data-skeleton
      className={classNames(styles.skeleton, className)}
      style={{ blockSize: height }}
    />
  );
}
