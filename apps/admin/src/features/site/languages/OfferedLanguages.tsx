import { Button, Checkbox, NativeSelect } from '@mantine/core';
import { languageName, LANGUAGES, t } from '@pallu/messages';
import { FormError } from '@pallu/ui';
import { Card } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { toast } from 'react-hot-toast/headless';
import { useDraft } from '../../../components/use-draft';
import { saveSettings } from '../../../data/settings';

export function OfferedLanguages({ offered }: { offered: string[] }): ReactElement {
  const draft = useDraft({ languages: offered });
  const { languages } = draft.values;
  const without = (code: string): string[] => languages.filter((each) => each !== code);
  return (
    <Card
      title={t('Languages in your shop')}
      description={t('An AI model wrote the translations. A native speaker has not read them.')}
    >
      <form
        className="stack"
        {...draft.props({
          check: () => ({
            languages: languages.length > 0 ? undefined : t('Choose at least one language.'),
          }),
          save: (values) => saveSettings(values, draft.saved),
          onSaved: () => toast.success(t('Settings saved')),
        })}
      >
        {LANGUAGES.map((code) => (
          <Checkbox
            key={code}
            label={<span lang={code}>{languageName(code)}</span>}
            checked={languages.includes(code)}
            onChange={({ target }) =>
              draft.set({ languages: target.checked ? [...languages, code] : without(code) })
            }
          />
        ))}
        {languages.length > 1 && (
          <NativeSelect
            label={t('The shop opens in')}
            data={languages.map((value) => ({ value, label: languageName(value) }))}
            value={languages[0]}
            onChange={({ target }) =>
              draft.set({ languages: [target.value, ...without(target.value)] })
            }
          />
        )}
        <FormError message={draft.failure} />
        {draft.dirty && (
          <Button type="submit" loading={draft.saving}>
            {t('Save')}
          </Button>
        )}
      </form>
    </Card>
  );
}
