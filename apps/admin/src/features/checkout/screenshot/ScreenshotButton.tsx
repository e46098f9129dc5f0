import { t } from '@pallu/messages';
import { FilePickButton } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { chooseScreenshot } from '../../../data/matches';
import { paths } from '../../../data/paths';

export function ScreenshotButton(): ReactElement {
  const navigate = useNavigate();
  const { pathname } = useLocation();

  function find(file: File): void {
    chooseScreenshot(file);
    void navigate(paths.screenshot, { replace: pathname === paths.screenshot });
  }

  return (
    <FilePickButton accept="image/*" busy={false} onPick={find}>
      {t('Find by screenshot')}
    </FilePickButton>
  );
}
