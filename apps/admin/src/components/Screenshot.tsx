import { Button, Loader } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import { Notice, Sheet } from '@pallu/ui/office';
import { IconPhoto } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { messageOf } from '../data/errors';
import { useScreenshot } from '../data/screenshots';
import classes from './Screenshot.module.css';
import { useObjectUrl } from './use-object-url';

interface ScreenshotProps {
  id: string;
  /** What she says that she paid. */
  amount: number;
  /** A button in place of the small picture, so that nothing is fetched until it is asked for. */
  plain?: boolean;
  /** References from the bank statement, one of which may be in the picture. */
  choices?: { references: string[]; onChoose: (reference: string) => void };
}

function Small({ id }: { id: string }): ReactElement {
  const url = useObjectUrl(useScreenshot(id).data);
  return url ? <img src={url} alt="" /> : <IconPhoto aria-hidden />;
}

function Whole({ id }: { id: string }): ReactElement {
  const { data, error } = useScreenshot(id);
  const url = useObjectUrl(data);
  if (url) return <img src={url} alt={t('Screenshot')} className={classes.whole} />;
  return error ? <Notice tone="bad">{messageOf(error)}</Notice> : <Loader />;
}

/** A shopper's UPI screenshot, which opens large enough to read. */
export function Screenshot({ id, amount, plain, choices }: ScreenshotProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const title = t('Screenshot for {amount}', { amount: formatRupees(amount) });
  const opens = { 'aria-label': title, onClick: () => setOpen(true) };
  return (
    <>
      {plain ? (
        <Button variant="subtle" size="compact-sm" {...opens}>
          {t('Screenshot')}
        </Button>
      ) : (
        <button type="button" className={classes.thumbnail} {...opens}>
          <Small id={id} />
        </button>
      )}
      {isOpen && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {choices?.references.length ? (
            <>
              <p>{t('These are in your statement. Tap one only if the screenshot shows it.')}</p>
              <div className="inline">
                {choices.references.map((reference) => (
                  <Button
                    key={reference}
                    variant="default"
                    className="figures"
                    onClick={() => {
                      choices.onChoose(reference);
                      setOpen(false);
                    }}
                  >
                    {reference}
                  </Button>
                ))}
              </div>
            </>
          ) : (
            <p className="muted small">
              {t('Look in your own bank or UPI app. A customer’s screenshot proves nothing.')}
            </p>
          )}
          <Whole id={id} />
        </Sheet>
      )}
    </>
  );
}
