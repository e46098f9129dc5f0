import { EmptyState } from '@pallu/ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../data/paths';
import { useTitle } from '../data/shop';

interface DeadEndProps {
  title: string;
  description?: string;
  icon?: ReactNode;
  /** The way onward; to the shop unless given. */
  action?: { label: string; to: string };
}

/** A screen with nothing to show but one sentence and a way onward. */
export function DeadEnd({
  action = { label: 'Continue Shopping', to: paths.shop },
  ...state
}: DeadEndProps): ReactElement {
  useTitle(state.title);
  return (
    <EmptyState {...state} titleAs="h1">
      <Link className="button" to={action.to}>
        {action.label}
      </Link>
    </EmptyState>
  );
}
