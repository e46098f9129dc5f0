import { createElement, Fragment, type ReactElement, type ReactNode } from 'react';
import { piecesOf } from './wording';

/** As `t`, for a sentence with a link or other markup among its values. */
export function rich(code: string, params: Record<string, ReactNode>): ReactElement {
  return createElement(Fragment, null, ...piecesOf(code, params));
}
