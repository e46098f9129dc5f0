import { lazy } from 'react';

/** Fetched when first shown, since Mantine's drawer would cost a listing too many bytes. */
export const FilterSheet = lazy(() => import('./FilterSheet'));
