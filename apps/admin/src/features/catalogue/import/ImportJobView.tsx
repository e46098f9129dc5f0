import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import type { Move } from '@pallu/sdk/admin';
import { ActionBar, Card, Notice, useConfirm, WorkProgress } from '@pallu/ui/office';
import { type ReactElement, useEffect, useRef } from 'react';
import { toast } from 'react-hot-toast/headless';
import { Link } from 'react-router-dom';
import { useAction } from '../../../components/use-action';
import { isUnderWay, refreshAfterImportJob, undoImportJob } from '../../../data/imports';
import { paths } from '../../../data/paths';
import { sentences } from '../../../data/words';
import { FileFindings } from './FileFindings';
import { ImportJobPreview } from './ImportJobPreview';
import { PictureCopies } from './PictureCopies';
import { withInventory } from './with-inventory';
import { reportsOf, wordSource } from './words';

const UNDO_QUESTION = {
  title: msg('Undo this import?'),
  message: msg(
    'What it added is removed, and what it changed is put back. Anything that was sold or edited after the import stays.',
  ),
  action: msg('Undo import'),
};

/** Tells of an ending that happened while the seller watched. */
function useEnding({ state }: Move): void {
  const last = useRef(state);
  useEffect(() => {
    if (last.current === state) return;
    last.current = state;
    window.scrollTo(0, 0);
    if (state === 'done') toast.success(t('Bulk upload complete'));
    if (state === 'done' || state === 'undone') refreshAfterImportJob();
  }, [state]);
}

function Progress({ importJob }: { importJob: Move }): ReactElement {
  const { state, rows, rowsDone, undone } = importJob;
  return (
    <Card
      title={state === 'running' ? t('Importing') : t('Undoing')}
      description={t('This goes on by itself. You can leave the page.')}
    >
      {state === 'running' ? (
        <WorkProgress label={t('Rows')} done={rowsDone} total={rows} />
      ) : (
        <p role="status">{t('Taken back so far: {undone}', { undone })}</p>
      )}
    </Card>
  );
}

export function ImportJobView({
  importJob,
  onLeave,
}: {
  importJob: Move;
  onLeave: () => void;
}): ReactElement {
  const { _id, state, files, undone, kept } = importJob;
  const confirm = useConfirm();
  const undo = useAction(() => undoImportJob(_id));
  useEnding(importJob);
  if (state === 'preview') return <ImportJobPreview importJob={importJob} onLeave={onLeave} />;
  const brought = (kind: string): boolean =>
    reportsOf(importJob).some((report) => report.kind === kind);
  const undoButton = (
    <Button
      variant="default"
      loading={undo.busy}
      onClick={() => confirm(UNDO_QUESTION, () => undo.run())}
    >
      {state === 'running' ? t('Stop and undo') : t('Undo')}
    </Button>
  );

  return (
    <>
      {isUnderWay(importJob) && <Progress importJob={importJob} />}
      {state === 'running' && undoButton}
      {state === 'undone' && (
        <Card title={t('Import undone')}>
          <p>
            {t('Taken back: {undone}. Kept, having sold or been edited since: {kept}.', {
              undone,
              kept,
            })}
          </p>
        </Card>
      )}
      {state === 'done' && (
        <>
          <Card title={t('Import finished')} description={t('It can be undone for 30 days.')}>
            <div className="inline">
              {brought('customers') && (
                <Button variant="default" component={Link} to={paths.customers}>
                  {t('See customers')}
                </Button>
              )}
              {brought('orders') && (
                <Button variant="default" component={Link} to={paths.pastOrders}>
                  {t('See past orders')}
                </Button>
              )}
              {undoButton}
            </div>
          </Card>
          <PictureCopies />
          {withInventory(files).map(({ _id: id, name, report, problem }) => (
            <Card key={id} title={name} description={report && wordSource(report)}>
              {report ? (
                <FileFindings report={report} done />
              ) : (
                <Notice tone="bad">{sentences(problem, t('This file was left out.'))}</Notice>
              )}
            </Card>
          ))}
        </>
      )}
      {!isUnderWay(importJob) && (
        <ActionBar>
          <Button variant="default" onClick={onLeave}>
            {t('Import another')}
          </Button>
          <Button component={Link} to={paths.products}>
            {t('See products')}
          </Button>
        </ActionBar>
      )}
    </>
  );
}
