import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import type { Place } from './links';
import { PlaceLink } from './PlaceLink';
import classes from './Shell.module.css';

interface MenuProps {
  groups: Place[][];
  collapsed?: boolean;
  onChoose?: () => void;
}

export function Menu({ groups, collapsed, onChoose }: MenuProps): ReactElement {
  return (
    <nav aria-label={t('Back office')} className={classes.menu}>
      {groups.map((places) => (
        <div key={places[0]?.to}>
          {places.map((place) => (
            <PlaceLink key={place.to} place={place} iconOnly={collapsed} onClick={onChoose} />
          ))}
        </div>
      ))}
    </nav>
  );
}
