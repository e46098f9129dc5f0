import { Button } from '@mantine/core';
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
        collections.find(({ _id }) => _id === section.collectionId)?.title ?? 'A deleted collection'
      );
    return (section.type === 'story' && section.title) || SECTION_NAMES[section.type];
  }

  function toggle({ id }: HomeSection): void {
    change({
      sections: sections.map((each) => (each.id === id ? { ...each, hidden: !each.hidden } : each)),
    });
    show('/', id);
  }

  return (
    <ListCard
      title="Home page"
      description="From top to bottom. A section with nothing to show is left out."
      addition="Add a section"
      most={30}
      items={sections}
      nameOf={nameOf}
      detailOf={(section) => (
        <>
          <p>{section.hidden ? 'Hidden' : SECTION_HINTS[section.type]}</p>
          <Button
            variant="default"
            size="compact-sm"
            aria-label={`${section.hidden ? 'Show' : 'Hide'} ${nameOf(section)}`}
            onClick={() => toggle(section)}
          >
            {section.hidden ? 'Show' : 'Hide'}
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
