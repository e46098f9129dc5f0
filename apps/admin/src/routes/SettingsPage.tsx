import { say, t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { paths } from '../data/paths';
import { settingsQuery } from '../data/settings';
import { Feeds } from '../features/site/settings/Feeds';
import { GatewayNotice } from '../features/site/settings/GatewayNotice';
import { NoWayToPayNotice } from '../features/site/settings/NoWayToPayNotice';
import { SectionForm } from '../features/site/settings/SectionForm';
import { SectionList } from '../features/site/settings/SectionList';
import { SECTIONS } from '../features/site/settings/sections';
import { TaxRates } from '../features/site/settings/TaxRates';
import { Zones } from '../features/site/settings/Zones';

export function SettingsPage(): ReactElement {
  const { section: name = '' } = useParams();
  const section = Object.hasOwn(SECTIONS, name) ? SECTIONS[name] : undefined;
  const query = useQuery(settingsQuery);

  if (!section) {
    return (
      <Page narrow title={t('Settings')}>
        <SectionList />
      </Page>
    );
  }
  return (
    <Page narrow title={say(section.title)} back={{ to: paths.settings, label: t('Settings') }}>
      {name === 'payments' && <NoWayToPayNotice />}
      {name === 'zones' && query.data && <Zones shipping={query.data.shipping} />}
      <Loaded query={query}>
        {(settings) => (
          <SectionForm key={name} section={section} settings={settings}>
            {name === 'payments' && <GatewayNotice />}
            {name === 'tax' && settings.tax.mode === 'gst' && <TaxRates />}
            {name === 'feeds' && <Feeds />}
          </SectionForm>
        )}
      </Loaded>
    </Page>
  );
}
