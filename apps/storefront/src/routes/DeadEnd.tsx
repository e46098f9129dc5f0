import { t } from '@pallu/messages';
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
  action?: { label: string; to: string; state?: object };
  /** Below the way onward. */
  children?: ReactNode;
}

/** A screen with nothing to show but one sentence and a way onward. */
export function DeadEnd({
  action = { label: t('Continue Shopping'), to: paths.shop },
  children,
  ...state
}: DeadEndProps): ReactElement {
  useTitle(state.title);
  return (
    <EmptyState {...state} titleAs="h1">
      <Link className="button" to={action.to} state={action.state}>
        {action.label}
      </Link>
      {children}
    </EmptyState>
  );
}
