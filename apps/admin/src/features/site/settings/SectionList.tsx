import { may } from '@pallu/rules';
import {
  IconBell,
  IconBrandWhatsapp,
  IconChevronRight,
  IconMailExclamation,
  IconPlugConnected,
} from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { Row, Rows } from '../../../components/Rows';
import { paths } from '../../../data/paths';
import { sessionQuery } from '../../../data/session';
import { SECTIONS } from './sections';

const ENTRIES = [
  ...Object.entries(SECTIONS).map(([name, section]) => ({
    ...section,
    to: paths.settingsSection(name),
  })),
  {
    to: paths.whatsApp,
    title: 'WhatsApp',
    summary: 'What shoppers are told, by your tap or automatically',
    icon: IconBrandWhatsapp,
  },
  {
    to: paths.alerts,
    title: 'Alerts',
    summary: 'Hear of orders with the back office closed',
    icon: IconBell,
  },
  {
    to: paths.mail,
    title: 'Failed mail',
    summary: 'Mail that could not be sent',
    icon: IconMailExclamation,
  },
];

const CONNECTIONS = {
  to: paths.connections,
  title: 'Connections',
  summary: 'Whether payments, mail, couriers and backups are working',
  icon: IconPlugConnected,
};

export function SectionList(): ReactElement {
  const isOwner = may(useQuery(sessionQuery).data?.role, 'team');
  return (
    <Card>
      <Rows>
        {[...ENTRIES, ...(isOwner ? [CONNECTIONS] : [])].map(
          ({ to, title, summary, icon: Icon }) => (
            <Row
              key={to}
              title={title}
              to={to}
              icon={<Icon size={24} color="var(--pallu-madder)" />}
              aside={<IconChevronRight size={18} />}
            >
              {summary}
            </Row>
          ),
        )}
      </Rows>
    </Card>
  );
}
