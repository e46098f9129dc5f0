import type { ReactElement, ReactNode } from 'react';
import { Picture } from '../components/picture/Picture';
import { Link } from './Link';
import classes from './Tiles.module.css';

/** For choosing a piece by sight: three across on a phone. */
export function Tiles({ children }: { children: ReactNode }): ReactElement {
  return <ul className={classes.tiles}>{children}</ul>;
}

interface TileProps {
  title: string;
  picture: string;
  /** What it is called out by, in a live. */
  number?: number;
  /** The whole tile is a link, or else a button. With neither, it cannot be chosen. */
  to?: string;
  onChoose?: () => void;
  /** What the button does, for those who cannot see it. */
  label?: string;
  children?: ReactNode;
}

export function Tile({
  title,
  picture,
  number,
  to,
  onChoose,
  label,
  children,
}: TileProps): ReactElement {
  return (
    <li className={classes.tile} data-closed={!to && !onChoose ? '' : undefined}>
      <Picture
        src={picture}
        alt=""
        sizes="(min-width: 768px) 160px, 33vw"
        className={classes.picture}
      />
      {number && <span className={`figures ${classes.number}`}>{number}</span>}
      <div className={classes.title}>
        {to && <Link to={to}>{title}</Link>}
        {onChoose && (
          <button type="button" aria-label={label} onClick={onChoose}>
            {title}
          </button>
        )}
        {!to && !onChoose && title}
      </div>
      <div className={classes.detail}>{children}</div>
    </li>
  );
}
