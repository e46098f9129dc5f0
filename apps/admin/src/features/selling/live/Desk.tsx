import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { Live } from '@pallu/sdk/admin';
import { ActionBar, Chips, useConfirm } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { toast } from 'react-hot-toast/headless';
import { useAction } from '../../../components/use-action';
import { endLive, updateLive } from '../../../data/lives';
import { Bills, NextBill } from './Bills';
import { Pieces } from './Pieces';
import { Sharing } from './Sharing';

type View = 'pieces' | 'bills' | 'sharing';

function RunningBar({ live, onEnded }: { live: Live; onEnded: () => void }): ReactElement {
  const confirm = useConfirm();
  const show = useAction((showing: number) => updateLive(live._id, { showing }));
  const end = useAction(async () => {
    await endLive(live._id);
    toast.dismiss();
    onEnded();
    window.scrollTo(0, 0);
  });
  const next = live.pieces.find(
    ({ number, variants }) => number > live.showing && variants.length > 0,
  );
  const question = {
    title: t('End this live?'),
    message: t(
      '{count, plural, =0 {Nobody has booked anything.} one {# buyer gets her bill.} other {# buyers get their bills.}} The other pieces go on sale in the shop.',
      { count: live.bills.length },
    ),
    action: t('End live'),
  };
  return (
    <ActionBar>
      <Button
        variant="default"
        loading={end.busy}
        onClick={() => confirm(question, () => end.run())}
      >
        {t('End live')}
      </Button>
      {next && (
        <Button loading={show.busy} onClick={() => show.run(next.number)}>
          {t('Show no. {number}', { number: next.number })}
        </Button>
      )}
    </ActionBar>
  );
}

/** Every phone that has it open sees the same. */
export function Desk({ live }: { live: Live }): ReactElement {
  const [chosen, setView] = useState<View>();
  const view = chosen ?? (live.ended ? 'bills' : 'pieces');
  return (
    <>
      <Chips<View>
        label={t('Show')}
        options={{
          pieces: t('Pieces'),
          bills: t('Bills, {amount}', { amount: formatRupees(live.booked) }),
          sharing: t('Share'),
        }}
        value={view}
        onChange={setView}
      />
      {view === 'pieces' && <Pieces live={live} />}
      {view === 'bills' && <Bills live={live} />}
      {view === 'sharing' && <Sharing live={live} />}
      {live.ended ? (
        <NextBill live={live} />
      ) : (
        <RunningBar live={live} onEnded={() => setView('bills')} />
      )}
    </>
  );
}
