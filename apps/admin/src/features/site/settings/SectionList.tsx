import { IconChevronRight } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { Row, Rows } from '../../../components/Rows';
import { paths } from '../../../data/paths';
import { SECTIONS } from './sections';

export function SectionList(): ReactElement {
  return (
    <Card>
      <Rows>
        {Object.entries(SECTIONS).map(([name, { title, summary, icon: Icon }]) => (
          <Row
            key={name}
            title={title}
            to={paths.settingsSection(name)}
            icon={<Icon size={24} color="var(--pallu-madder)" />}
            aside={<IconChevronRight size={18} />}
          >
            {summary}
          </Row>
        ))}
      </Rows>
    </Card>
  );
}
