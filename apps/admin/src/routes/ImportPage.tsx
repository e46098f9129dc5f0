import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { Page } from '../components/Page';
import { moveQuery } from '../data/imports';
import { paths } from '../data/paths';
import { EarlierMoves } from '../features/catalogue/import/EarlierMoves';
import { FileChooser } from '../features/catalogue/import/FileChooser';
import { MoveView } from '../features/catalogue/import/MoveView';
import { PictureCopies } from '../features/catalogue/import/PictureCopies';

function MovePage({ id }: { id: string }): ReactElement {
  const navigate = useNavigate();
  const query = useQuery(moveQuery(id));
  return (
    <Page title="Import" back={{ to: paths.importProducts, label: 'All imports' }} narrow>
      <Loaded query={query}>
        {(move) => <MoveView move={move} onLeave={() => void navigate(paths.importProducts)} />}
      </Loaded>
    </Page>
  );
}

export function ImportPage(): ReactElement {
  const navigate = useNavigate();
  const id = useSearchParams()[0].get('move');
  if (id) return <MovePage key={id} id={id} />;
  return (
    <Page title="Import" back={{ to: paths.products, label: 'Products' }} narrow>
      <FileChooser onPreviewed={(made) => void navigate(paths.move(made))} />
      <EarlierMoves />
      <PictureCopies />
    </Page>
  );
}
