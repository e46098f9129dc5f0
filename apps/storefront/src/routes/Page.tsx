import { pictureSources } from '@pallu/rules';
import type { ReactElement, ReactNode } from 'react';
import { useTitle } from '../data/shop';

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  /** A small picture above the title. */
  cover?: string;
  width?: 'medium' | 'narrow' | 'slim';
  children: ReactNode;
}

/** A screen with a centred heading, which also names the browser's tab. */
export function Page({ title, subtitle, cover, width, children }: PageProps): ReactElement {
  useTitle(title);
  return (
    <div className={`page ${width ?? ''}`}>
      <div className="page-title">
        {cover && (
          <img
            className="page-cover"
            sizes="120px"
            srcSet={pictureSources(cover).srcSet}
            src={cover}
            alt=""
          />
        )}
        <h1>{title}</h1>
        {subtitle && <p>{subtitle}</p>}
      </div>
      {children}
    </div>
  );
}
