import { msg, say, t } from '@pallu/messages';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { DestinationLink } from './DestinationLink';
import type { Destination } from './links';
import classes from './Shell.module.css';
import { useMenu } from './use-destinations';

const MORE = msg('More tools');

interface MenuProps {
  collapsed?: boolean;
  onChoose?: () => void;
}

export function Menu({ collapsed, onChoose }: MenuProps): ReactElement {
  const { groups, unused } = useMenu();
  const [showsUnused, setShowsUnused] = useState(false);
  const linkTo = (link: Destination): ReactElement => (
    <DestinationLink key={link.to} destination={link} iconOnly={collapsed} onClick={onChoose} />
  );

  return (
    <nav aria-label={t('Back office')} className={classes.menu}>
      {groups.map(({ title, links }) => (
        <div key={links[0]?.to}>
          {title && !collapsed && <p className="eyebrow">{say(title)}</p>}
          {links.map(linkTo)}
        </div>
      ))}
      {unused.length > 0 && (
        <div>
          <button
            type="button"
            className={classes.link}
            title={collapsed ? say(MORE) : undefined}
            aria-expanded={showsUnused}
            onClick={() => setShowsUnused(!showsUnused)}
          >
            {showsUnused ? <IconChevronUp size={20} /> : <IconChevronDown size={20} />}
            <span className={collapsed ? 'visually-hidden' : undefined}>{say(MORE)}</span>
          </button>
          {showsUnused && unused.map(linkTo)}
        </div>
      )}
    </nav>
  );
}
