import { Button, Textarea } from '@mantine/core';
import { languageName, t } from '@pallu/messages';
import type { Query, ShopText } from '@pallu/sdk/admin';
import { EmptyState } from '@pallu/ui';
import { FormDialog, Row, SearchBox } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { LIST_PAGE_SIZE, PagedList } from '../../../components/PagedList';
import { useDraft } from '../../../components/use-draft';
import { saveTranslation, shopTextsQuery } from '../../../data/translations';

const LONGEST_SHOWN = 140;

function shortened(text: string): string {
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

interface TextDialogProps {
  language: string;
  shopText: ShopText;
  onClose: () => void;
}

function TextDialog({ language, shopText, onClose }: TextDialogProps): ReactElement {
  const { original, place, text, earlier } = shopText;
  const draft = useDraft({ text: text || earlier });
  return (
    <FormDialog
      title={t('Translate')}
      action={t('Save')}
      draft={draft}
      save={(values) => saveTranslation({ ...values, language, original, place, seen: { text } })}
      onClose={onClose}
    >
      <p className="typed-text">{original}</p>
      <Textarea
        label={languageName(language)}
        description={
          earlier
            ? t('You wrote this before the text above was changed. Check it, and save it again.')
            : t('Leave it empty to show the text above.')
        }
        lang={language}
        autosize
        minRows={2}
        {...draft.field('text')}
      />
    </FormDialog>
  );
}

/** The seller's own texts of one kind, for her to give in a language. */
export function ShopTexts({
  language,
  kind,
}: Pick<Query<'listShopTexts'>, 'language' | 'kind'>): ReactElement {
  const [{ q, page }, setList] = useState({ q: '', page: 1 });
  const [open, setOpen] = useState<ShopText>();
  const query = useQuery(shopTextsQuery({ language, kind, q, page, limit: LIST_PAGE_SIZE }));
  return (
    <>
      <SearchBox
        placeholder={t('Find a text')}
        value={q}
        onSearch={(typed) => setList({ q: typed, page: 1 })}
      />
      <PagedList
        query={query}
        list={{ page, setPage: (next) => setList({ q, page: next }) }}
        empty={<EmptyState title={t('There is nothing to translate here.')} />}
      >
        {(each) => (
          <Row
            key={each.original}
            title={shortened(each.original)}
            actions={
              <Button
                variant="default"
                size="compact-md"
                aria-label={t('Translate: {text}', { text: shortened(each.original) })}
                onClick={() => setOpen(each)}
              >
                {t('Translate')}
              </Button>
            }
          >
            {each.shown === each.original ? (
              t('Not translated')
            ) : (
              <span lang={language}>{shortened(each.shown)}</span>
            )}
          </Row>
        )}
      </PagedList>
      {open && (
        <TextDialog language={language} shopText={open} onClose={() => setOpen(undefined)} />
      )}
    </>
  );
}
