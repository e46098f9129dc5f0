import { Button } from '@mantine/core';
import type { ProductImport } from '@pallu/sdk/admin';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { toast } from 'react-hot-toast/headless';
import { ActionBar } from '../components/ActionBar';
import { Page } from '../components/Page';
import { paths } from '../data/paths';
import { FileChooser } from '../features/catalogue/import/FileChooser';
import { ImportReport } from '../features/catalogue/import/ImportReport';
import { ImportReview } from '../features/catalogue/import/ImportReview';
import { PictureCopies } from '../features/catalogue/import/PictureCopies';

export function ImportPage(): ReactElement {
  const [picked, setPicked] = useState<{ file: File; pickedAt: number }>();
  const [report, setReport] = useState<ProductImport>();

  function finish(outcome: ProductImport): void {
    setPicked(undefined);
    setReport(outcome);
    toast.success('Bulk upload complete');
    window.scrollTo(0, 0);
  }

  return (
    <Page title="Import products" back={{ to: paths.products, label: 'Products' }} narrow>
      {picked ? (
        <ImportReview picked={picked} onCancel={() => setPicked(undefined)} onImported={finish} />
      ) : report ? (
        <>
          <ImportReport report={report} done>
            <PictureCopies />
          </ImportReport>
          <ActionBar>
            <Button variant="default" onClick={() => setReport(undefined)}>
              Import another
            </Button>
            <Button component={Link} to={paths.products}>
              See products
            </Button>
          </ActionBar>
        </>
      ) : (
        <>
          <FileChooser onPick={(file) => setPicked({ file, pickedAt: Date.now() })} />
          <PictureCopies />
        </>
      )}
    </Page>
  );
}
