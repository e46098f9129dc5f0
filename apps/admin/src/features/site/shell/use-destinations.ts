import { may } from '@pallu/rules';
import { useQuery } from '@tanstack/react-query';
import { sessionQuery } from '../../../data/session';
import { BOTTOM_BAR, type Destination, PACKERS_LINKS, SIDEBAR } from './links';

/** The links that the signed-in role can use. A packer has a few of their own. */
export function useDestinations(): { sidebar: typeof SIDEBAR; bottomBar: Destination[] } {
  const role = useQuery(sessionQuery).data?.role;
  if (role === 'packer') return { sidebar: [{ links: PACKERS_LINKS }], bottomBar: PACKERS_LINKS };
  const sidebar = SIDEBAR.map((group) => ({
    ...group,
    links: group.links.filter(({ needs }) => !needs || may(role, needs)),
  }));
  return { sidebar, bottomBar: BOTTOM_BAR };
}
