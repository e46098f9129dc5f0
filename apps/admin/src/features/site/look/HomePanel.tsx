import { Button } from '@mantine/core';
import { say, t } from '@pallu/messages';
import type { HomeSection } from '@pallu/sdk';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { collectionsQuery } from '../../../data/collections';
import { ListCard } from './ListCard';
import { SectionDialog } from './SectionDialog';
import { isAddable, SECTION_HINTS, SECTION_NAMES } from './sections';
import type { Editing } from './use-look-draft';

export function HomePanel({ look: { sections }, change, show }: Editing): ReactElement {
  const { data: collections } = useQuery(collectionsQuery);

  function nameOf(section: HomeSection): string {
    if (section.type === 'collection' && collections)
      return (
        collections.find(({ _id }) => _id === section.collectionId)?.title ??
        t('A deleted collection')
      );
    return (section.type === 'story' && section.title) || say(SECTION_NAMES[section.type]);
  }

  function toggle({ id }: HomeSection): void {
    change({
      sections: sections.map((each) => (each.id === id ? { ...each, hidden: !each.hidden } : each)),
    });
    show('/', id);
  }

  return (
    <ListCard
      title={t('Home page')}
      description={t('From top to bottom. A section with nothing to show is left out.')}
      addition={t('Add a section')}
      most={30}
      items={sections}
      nameOf={nameOf}
      detailOf={(section) => (
        <>
          <p>{section.hidden ? t('Hidden') : say(SECTION_HINTS[section.type] ?? '')}</p>
          <Button
            variant="default"
            size="compact-sm"
            aria-label={
              section.hidden
                ? t('Show {name}', { name: nameOf(section) })
                : t('Hide {name}', { name: nameOf(section) })
            }
            onClick={() => toggle(section)}
          >
            {section.hidden ? t('Show') : t('Hide')}
          </Button>
        </>
      )}
      canEdit={({ type }) => isAddable(type) || type === 'categories' || type === 'featured'}
      canRemove={({ type }) => isAddable(type)}
      Dialog={SectionDialog}
      onChange={(changed) => change({ sections: changed })}
      onSaved={({ id }) => show('/', id)}
    />
  );
}
