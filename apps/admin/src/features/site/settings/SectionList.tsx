import { msg, say, t } from '@pallu/messages';
import {
  IconBell,
  IconBrandWhatsapp,
  IconChevronRight,
  IconFileText,
  IconLanguage,
  IconMailExclamation,
  IconPlugConnected,
} from '@tabler/icons-react';
import { VERSION } from '@pallu/rules';
import { Card, Fold, Row, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { RefreshShopButton } from '../../../components/RefreshShopButton';
import { paths } from '../../../data/paths';
import { useMay } from '../../../data/session';
import { featuresInUseQuery } from '../../../data/settings';
import { type Section, SECTIONS } from './sections';

type Entry = Omit<Section, 'groups'> & { to: string };

const ENTRIES: Entry[] = [
  ...Object.entries(SECTIONS).map(([name, section]) => ({
    ...section,
    to: paths.settingsSection(name),
  })),
  {
    to: `${paths.look}?part=pages`,
    title: msg('Pages'),
    summary: msg('About, returns, shipping, terms and privacy'),
    icon: IconFileText,
  },
  {
    to: paths.languages,
    title: msg('Languages and messages'),
    summary: msg('Hindi, Tamil, Telugu, and your own words in messages'),
    icon: IconLanguage,
  },
  {
    to: paths.whatsApp,
    title: 'WhatsApp',
    summary: msg('What shoppers are told, by your tap or automatically'),
    icon: IconBrandWhatsapp,
    tucked: 'whatsApp',
  },
  {
    to: paths.alerts,
    title: msg('Alerts'),
    summary: msg('Get order alerts when the back office is closed'),
    icon: IconBell,
  },
  {
    to: paths.mail,
    title: msg('Failed mail'),
    summary: msg('Mail that could not be sent'),
    icon: IconMailExclamation,
    tucked: true,
  },
];

const CONNECTIONS: Entry = {
  to: paths.connections,
  title: msg('Connections'),
  summary: msg('Whether payments, mail, couriers and backups are working'),
  icon: IconPlugConnected,
  tucked: 'connections',
};

function Entries({ entries }: { entries: Entry[] }): ReactElement {
  return (
    <Rows>
      {entries.map(({ to, title, summary, icon: Icon }) => (
        <Row
          key={to}
          title={say(title)}
          to={to}
          icon={<Icon size={24} color="var(--pallu-accent)" />}
          aside={<IconChevronRight size={18} />}
        >
          {say(summary)}
        </Row>
      ))}
    </Rows>
  );
}

export function SectionList(): ReactElement {
  const { data: inUse = [] } = useQuery(featuresInUseQuery);
  const entries = useMay('team') ? [...ENTRIES, CONNECTIONS] : ENTRIES;
  const isShown = ({ tucked }: Entry): boolean => !tucked || inUse.some((each) => each === tucked);
  return (
    <>
      <Card>
        <Entries entries={entries.filter(isShown)} />
      </Card>
      <Card>
        <Fold title={t('More settings')}>
          <Entries entries={entries.filter((entry) => !isShown(entry))} />
          <RefreshShopButton />
        </Fold>
      </Card>
      <p className="muted small">{t('Pallu {version}', { version: VERSION })}</p>
    </>
  );
}
