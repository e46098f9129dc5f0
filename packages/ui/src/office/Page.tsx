import { useDisclosure, useMediaQuery } from '@mantine/hooks';
import { t } from '@pallu/messages';
import { IconArrowLeft, IconDotsVertical } from '@tabler/icons-react';
import { createContext, type ReactElement, type ReactNode, use } from 'react';
import { IconButton } from '../components/icon-button/IconButton';
import { Link } from './Link';
import classes from './Page.module.css';
import { Sheet } from './Sheet';

/** What the app puts on every page: buttons beside the title on a phone, and tabs under it. */
export const PageFrame = createContext<{ tools?: ReactNode; tabs?: ReactNode }>({});

interface PageProps {
  title: string;
  description?: ReactNode;
  /** The list that this page was opened from. */
  back?: { to: string; label: string };
  actions?: ReactNode;
  /** Buttons that are seldom needed. A phone has them behind a menu. */
  rare?: ReactNode;
  /** In place of those of the place that it is in. */
  tabs?: ReactNode;
  /** For a page that is one column of text or fields. */
  narrow?: boolean;
  children: ReactNode;
}

export function Page({
  title,
  description,
  back,
  actions,
  rare,
  tabs: own,
  narrow,
  children,
}: PageProps): ReactElement {
  const frame = use(PageFrame);
  const tabs = own ?? frame.tabs;
  const isWide = useMediaQuery('(min-width: 768px)', false, { getInitialValueInEffect: false });
  const [showsRare, menu] = useDisclosure();
  return (
    <div className={`stack ${classes.page}`} data-narrow={narrow}>
      <title>{t('{title} · Back office', { title })}</title>
      <div className={`screen-only ${classes.header}`}>
        <div className={classes.title}>
          {back && (
            <Link to={back.to} className={classes.back} title={back.label} aria-label={back.label}>
              <IconArrowLeft size={22} />
            </Link>
          )}
          <h1>{title}</h1>
          {rare && !isWide && (
            <IconButton label={t('More actions')} onClick={menu.open}>
              <IconDotsVertical size={22} />
            </IconButton>
          )}
          {frame.tools}
        </div>
        {tabs && <div className={classes.tabs}>{tabs}</div>}
        {description && <div className={`muted small ${classes.description}`}>{description}</div>}
        <div className={`inline ${classes.actions}`}>
          {isWide && rare}
          {actions}
        </div>
      </div>
      {children}
      {showsRare && !isWide && (
        <Sheet title={t('More actions')} onClose={menu.close}>
          {rare}
        </Sheet>
      )}
    </div>
  );
}
