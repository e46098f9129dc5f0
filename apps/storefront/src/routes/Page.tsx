import type { ReactElement, ReactNode } from 'react';
import { useTitle } from '../data/shop';

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  width?: 'medium' | 'narrow' | 'slim';
  children: ReactNode;
}

/** A screen with a centred heading, which also names the browser's tab. */
export function Page({ title, subtitle, width, children }: PageProps): ReactElement {
  useTitle(title);
  return (
    <div className={`page ${width ?? ''}`}>
      <div className="page-title">
        <h1>{title}</h1>
        {subtitle && <p>{subtitle}</p>}
      </div>
      {children}
    </div>
  );
}
