import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { importJobQuery } from '../data/imports';
import { paths } from '../data/paths';
import { EarlierImportJobs } from '../features/catalogue/import/EarlierImportJobs';
import { FileChooser } from '../features/catalogue/import/FileChooser';
import { ImportJobView } from '../features/catalogue/import/ImportJobView';
import { PictureCopies } from '../features/catalogue/import/PictureCopies';

function ImportJobPage({ id }: { id: string }): ReactElement {
  const navigate = useNavigate();
  const query = useQuery(importJobQuery(id));
  return (
    <Page title={t('Import')} back={{ to: paths.importProducts, label: t('All imports') }} narrow>
      <Loaded query={query}>
        {(importJob) => (
          <ImportJobView
            importJob={importJob}
            onLeave={() => void navigate(paths.importProducts)}
          />
        )}
      </Loaded>
    </Page>
  );
}

export function ImportPage(): ReactElement {
  const navigate = useNavigate();
  const id = useSearchParams()[0].get('move');
  if (id) return <ImportJobPage key={id} id={id} />;
  return (
    <Page title={t('Import')} narrow>
      <FileChooser onPreviewed={(made) => void navigate(paths.importJob(made))} />
      <EarlierImportJobs />
      <PictureCopies />
    </Page>
  );
}
