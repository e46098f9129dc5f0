import { IconFileSpreadsheet } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { DownloadButton } from '../../../components/DownloadButton';
import { FileDrop } from '../../../components/FileDrop';
import { exportProducts } from '../../../data/products';

const SHEETS = {
  'text/csv': ['.csv'],
  'text/plain': ['.tsv', '.txt'],
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet': ['.xlsx'],
};

export function FileChooser({ onPick }: { onPick: (file: File) => void }): ReactElement {
  return (
    <>
      <Card
        title="Choose a file"
        description="An export from Shopify or WooCommerce, or any sheet with a name and a price column. You will see a preview first."
      >
        <FileDrop label="Products file" accept={SHEETS} onDrop={([file]) => onPick(file)}>
          <IconFileSpreadsheet size={28} />
          <span>Drop a CSV or Excel file here, or tap to choose</span>
        </FileDrop>
      </Card>
      <Card
        title="Edit in a spreadsheet"
        description="Export your products, change them, save as “CSV UTF-8” or .xlsx, and import that file. A piece that sells meanwhile stays sold."
      >
        <DownloadButton fetchFile={exportProducts}>Export CSV</DownloadButton>
      </Card>
    </>
  );
}
