import { Button } from '@mantine/core';
import { msg, type Phrase, t } from '@pallu/messages';
import type { LookDraft } from '@pallu/sdk';
import { ActionBar, Chips, useConfirm } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { BenefitsPanel } from './BenefitsPanel';
import { HomePanel } from './HomePanel';
import { DraftPages } from './LinkField';
import classes from './Look.module.css';
import { MenuPanel } from './MenuPanel';
import { PagesPanel } from './PagesPanel';
import { PastPanel } from './PastPanel';
import { type Place, Preview } from './Preview';
import { SizesPanel } from './SizesPanel';
import { ThemePanel } from './ThemePanel';
import { useLookDraft } from './use-look-draft';

const PANELS = {
  theme: ThemePanel,
  home: HomePanel,
  menu: MenuPanel,
  benefits: BenefitsPanel,
  sizes: SizesPanel,
  pages: PagesPanel,
  past: PastPanel,
};
type Part = keyof typeof PANELS;
const PARTS: Record<Part, Phrase> = {
  theme: msg('Theme'),
  home: msg('Home'),
  menu: msg('Menu'),
  benefits: msg('Benefits'),
  sizes: msg('Sizes'),
  pages: msg('Pages'),
  past: msg('Earlier'),
};

const DISCARD = {
  title: msg('Discard the draft?'),
  message: msg('You go back to what shoppers see now.'),
  action: msg('Discard'),
};

/** A new shop's sections have their kinds as ids. The categories show a theme's letters and shapes. */
const SHOWN_FIRST: Partial<Record<Part, string>> = { theme: 'categories', benefits: 'benefits' };

function homeAt(part: Part): Place {
  return { path: '/', section: SHOWN_FIRST[part] };
}

export function LookEditor({ opened }: { opened: LookDraft }): ReactElement {
  const { look, change, unsaved, unpublished, failure, publishing, save, publish, discard } =
    useLookDraft(opened);
  const [params, setParams] = useSearchParams();
  const part =
    (Object.keys(PARTS) as Part[]).find((name) => name === params.get('part')) ?? 'theme';
  const [place, setPlace] = useState(homeAt(part));
  const confirm = useConfirm();
  const Panel = PANELS[part];

  function open(next: Part): void {
    setParams({ part: next }, { replace: true });
    setPlace(homeAt(next));
  }

  return (
    <>
      <div className={classes.editor}>
        <Preview look={look} place={place} />
        <div className="stack">
          <Chips label={t('Part of the look')} options={PARTS} value={part} wraps onChange={open} />
          <DraftPages value={look.pages}>
            <Panel
              look={look}
              change={change}
              show={(path, section) => setPlace({ path, section })}
            />
          </DraftPages>
          <p className="muted small" role="status">
            {unsaved
              ? t('Your latest change is not saved yet.')
              : unpublished
                ? t('Draft saved. Shoppers do not see it yet.')
                : t('This is what shoppers see.')}
          </p>
        </div>
      </div>
      <ActionBar failure={failure}>
        {failure && unsaved ? (
          <Button variant="default" onClick={save}>
            {t('Save again')}
          </Button>
        ) : (
          <Button
            variant="default"
            disabled={!unpublished}
            onClick={() => confirm(DISCARD, discard)}
          >
            {t('Discard draft')}
          </Button>
        )}
        <Button disabled={!unpublished} loading={publishing} onClick={publish}>
          {t('Publish')}
        </Button>
      </ActionBar>
    </>
  );
}
