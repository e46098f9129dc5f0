import { Button, Checkbox } from '@mantine/core';
import { say, t } from '@pallu/messages';
import { accentOf, THEME_NAMES, THEMES } from '@pallu/rules';
import { Card } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { MediaInput } from '../../../components/MediaInput';
import { useAction } from '../../../components/use-action';
import { shopQuery } from '../../../data/settings';
import { colourOfLogo } from './logo-colour';
import classes from './Look.module.css';
import type { Editing } from './use-look-draft';

export function ThemePanel({ look, change }: Editing): ReactElement {
  const { data: shop } = useQuery(shopQuery);
  const logo = look.logo ?? shop?.logo ?? '';
  const shown = accentOf(look.theme, look.accent);
  const takeColour = useAction(async () => change({ accent: await colourOfLogo(logo) }));

  return (
    <>
      <Card title={t('Theme')}>
        <div className={classes.themes}>
          {THEME_NAMES.map((theme) => {
            const { title, character, colours, fonts, radii } = THEMES[theme];
            return (
              <button
                key={theme}
                type="button"
                aria-pressed={theme === look.theme}
                style={{
                  background: colours.ground,
                  color: colours.ink,
                  borderRadius: radii.field,
                }}
                onClick={() => change({ theme })}
              >
                <span style={{ font: `500 1.75rem/1.1 ${fonts.display}` }}>{title}</span>
                <i
                  style={{ background: accentOf(theme, look.accent), borderRadius: radii.button }}
                />
                <span className="small">{say(character)}</span>
              </button>
            );
          })}
        </div>
        <Checkbox
          label={t('Show whole rupees')}
          description={t(
            '₹1,250 in place of ₹1,250.00. Paise are still shown where there are some.',
          )}
          checked={look.wholeRupees}
          onChange={({ target }) => change({ wholeRupees: target.checked })}
        />
      </Card>
      <Card
        title={t('Logo and colour')}
        description={t('They also go on the browser’s tab, your mail and your invoices.')}
      >
        <MediaInput
          kind="picture"
          label={t('Logo')}
          hint={t('Without one, your shop’s name is shown.')}
          url={logo}
          onChange={(url) => change({ logo: url })}
        />
        {logo && THEMES[look.theme].dark && (
          <Checkbox
            label={t('Set it on a light patch')}
            description={t('Untick this if your logo is white or gold.')}
            checked={look.logoPatch}
            onChange={({ target }) => change({ logoPatch: target.checked })}
          />
        )}
        <div className="inline">
          <input
            type="color"
            aria-label={t('Accent colour')}
            className={classes.colour}
            value={look.accent || shown}
            onChange={({ target }) => change({ accent: target.value })}
          />
          {logo && (
            <Button variant="default" loading={takeColour.busy} onClick={() => takeColour.run()}>
              {t('Take it from my logo')}
            </Button>
          )}
          {look.accent && (
            <Button variant="default" onClick={() => change({ accent: '' })}>
              {t('Use the theme’s')}
            </Button>
          )}
        </div>
        <p className="muted small" aria-live="polite">
          {look.accent && shown !== look.accent.toLowerCase()
            ? THEMES[look.theme].dark
              ? t('Your colour is shown lighter, so that words in it can be read.')
              : t('Your colour is shown darker, so that words in it can be read.')
            : t('The colour of your buttons and announcements.')}
        </p>
      </Card>
    </>
  );
}
