import { say, t } from '@pallu/messages';
import { IconChevronRight } from '@tabler/icons-react';
import { VERSION } from '@pallu/rules';
import { Card, Fold, Row, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { RefreshShopButton } from '../../../components/RefreshShopButton';
import { featuresInUseQuery } from '../../../data/settings';
import { type Entry, useSettingsEntries } from './entries';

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
  const entries = useSettingsEntries();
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
