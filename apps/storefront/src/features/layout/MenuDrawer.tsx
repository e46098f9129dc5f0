import { Drawer } from '@mantine/core';
import { t } from '@pallu/messages';
import { ErrorState, IconChevronRight, Picture, Tabs, useOverlay } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useCollections, useFabrics } from '../../data/catalogue';
import { useMenu } from '../../data/menu';
import { aislePath } from '../../data/paths';
import classes from './MenuDrawer.module.css';

function Categories(): ReactElement {
  const fabrics = useFabrics();
  const collections = useCollections();
  return (
    <nav className={classes.links} aria-label={t('Categories')}>
      <details>
        <summary>
          {t('Fabrics')} <IconChevronRight size={18} />
        </summary>
        <div className={classes.fabrics}>
          {fabrics.error && !fabrics.data && <ErrorState onRetry={() => void fabrics.refetch()} />}
          {fabrics.data?.map((fabric) => (
            <Link key={fabric._id} to={aislePath(fabric)} replace>
              <Picture src={fabric.image} alt="" sizes="36px" ratio="1" />
              {fabric.title}
            </Link>
          ))}
        </div>
      </details>
      {collections.map((collection) => (
        <Link key={collection._id} to={aislePath(collection)} replace>
          {collection.title}
        </Link>
      ))}
    </nav>
  );
}

export default function MenuDrawer({ onClosed }: { onClosed: () => void }): ReactElement {
  const links = useMenu();
  const menu = (
    <nav className={classes.links} aria-label={t('Menu')}>
      {links.map(({ label, link }, index) => (
        <Link key={index} to={link} replace>
          {label}
        </Link>
      ))}
    </nav>
  );
  return (
    <Drawer {...useOverlay(onClosed)} title={t('Browse')} size="min(380px, 85vw)">
      <Tabs label={t('Browse')} panels={{ [t('Menu')]: menu, [t('Categories')]: <Categories /> }} />
    </Drawer>
  );
}
