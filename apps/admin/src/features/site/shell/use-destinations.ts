import { may } from '@pallu/rules';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { queryClient } from '../../../data/client';
import { sessionQuery } from '../../../data/session';
import { featuresInUseQuery } from '../../../data/settings';
import { BOTTOM_BAR, type Destination, type LinkGroup, PACKERS_LINKS, SIDEBAR } from './links';

/** So few links read better as one list than under headings. */
const FEW = 10;

export function useBottomBar(): Destination[] {
  return useQuery(sessionQuery).data?.role === 'packer' ? PACKERS_LINKS : BOTTOM_BAR;
}

/** The links that the signed-in role can use, with those that the shop has not needed set apart. */
export function useMenu(): { groups: LinkGroup[]; unused: Destination[] } {
  const role = useQuery(sessionQuery).data?.role;
  const { data: inUse = [] } = useQuery({ ...featuresInUseQuery, enabled: may(role, 'settings') });
  const { pathname } = useLocation();
  // The page that was just left may have put a feature to use.
  useEffect(() => {
    void queryClient.invalidateQueries(
      { queryKey: featuresInUseQuery.queryKey },
      { cancelRefetch: false },
    );
  }, [pathname]);

  if (role === 'packer') return { groups: [{ links: PACKERS_LINKS }], unused: [] };
  const isAllowed = ({ needs }: Destination): boolean => !needs || may(role, needs);
  const isUsed = ({ feature }: Destination): boolean => !feature || inUse.includes(feature);
  const shown = SIDEBAR.map(({ title, links }) => ({
    title,
    links: links.filter(isAllowed).filter(isUsed),
  })).filter(({ links }) => links.length > 0);
  const added = shown.slice(1).flatMap(({ links }) => links);
  return {
    groups: added.length > FEW ? shown : [...shown.slice(0, 1), { links: added }],
    unused: SIDEBAR.flatMap(({ links }) => links).filter(
      (link) => isAllowed(link) && !isUsed(link),
    ),
  };
}
