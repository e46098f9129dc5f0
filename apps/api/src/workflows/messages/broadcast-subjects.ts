import { dayOf } from '@pallu/rules';
import { listCategories } from '../../modules/catalogue/categories';
import { listCollections, stateOn, titleOf } from '../../modules/catalogue/collections';
import { listPromotions, presentPromotion } from '../../modules/catalogue/promotions';
import type { BroadcastChoices, News, Subject, SubjectKind } from '../../modules/messages';
import { runningLives } from '../../modules/selling/lives';
import { fromJson, type Reader } from '../../platform/db';

/** Something that customers can be told of, from one time until another. */
interface Tellable {
  id: string;
  news: News;
  hasBegun: boolean;
}

const LATEST_LOTS = 30;

/** Each gives those of its kind that have not ended by a time, or only the one with an id. */
const READERS: Record<SubjectKind, (db: Reader, at: number, id?: string) => Promise<Tellable[]>> = {
  async live(db) {
    return (await runningLives(db)).map(({ id, title, slug }) => ({
      id,
      hasBegun: true,
      news: { kind: 'live', name: title, path: `/live/${encodeURIComponent(slug)}` },
    }));
  },

  async lot(db, at, only) {
    const lots = await db
      .selectFrom('lots')
      .selectAll()
      .where('slug', 'is not', null)
      .where('opensAt', 'is not', null)
      .$if(only !== undefined, (query) => query.where('id', '=', only ?? ''))
      .orderBy('id', 'desc')
      .limit(LATEST_LOTS)
      .execute();
    return lots.map(({ id, sheet, slug, opensAt }) => ({
      id,
      // Its page works before it opens, and takes the names of those who wait.
      hasBegun: true,
      news: {
        kind: 'lot',
        name: fromJson(sheet).title,
        path: `/lot/${encodeURIComponent(slug ?? '')}`,
        opensAt: opensAt !== null && opensAt > at ? opensAt : undefined,
      },
    }));
  },

  async collection(db, at) {
    const categories = await listCategories(db);
    return (await listCollections(db)).flatMap((collection): Tellable[] => {
      const category = categories.find(({ id }) => id === collection.categoryId);
      const state = stateOn(dayOf(at), collection);
      if (!category || state === 'ended') return [];
      const [name, path] = [titleOf(category, collection), collectionPath(category.slug)];
      return [
        { id: category.id, hasBegun: state === 'open', news: { kind: 'collection', name, path } },
      ];
    });
  },

  async offer(db, at) {
    const [categories, collections] = [await listCategories(db), await listCollections(db)];
    return (await listPromotions(db)).flatMap((row): Tellable[] => {
      const { name, percent, endsOn, state, categoryIds, productIds } = presentPromotion(row, at);
      if (state === 'ended') return [];
      const isOneAisle = categoryIds.length === 1 && productIds.length === 0;
      const aisle = isOneAisle ? categories.find(({ id }) => id === categoryIds[0]) : undefined;
      const path = !aisle
        ? '/shop'
        : collections.some(({ categoryId }) => categoryId === aisle.id)
          ? collectionPath(aisle.slug)
          : `/fabrics/${encodeURIComponent(aisle.name.toLowerCase())}`;
      const news = { kind: 'offer', name, path, percent, lastDay: endsOn } as const;
      return [{ id: row.id, hasBegun: state === 'running', news }];
    });
  },
};

function collectionPath(slug: string): string {
  return `/collections/${encodeURIComponent(slug)}`;
}

/** Nothing if shoppers cannot see it at that time. */
export async function readNews(
  db: Reader,
  { kind, id }: Subject,
  at: number,
): Promise<News | undefined> {
  const all = await READERS[kind](db, at, id);
  return all.find((each) => each.id === id && each.hasBegun)?.news;
}

export async function listSubjects(db: Reader, now: number): Promise<BroadcastChoices['subjects']> {
  const subjects = [];
  for (const read of Object.values(READERS))
    for (const { id, news } of await read(db, now))
      subjects.push({ kind: news.kind, id, name: news.name });
  return subjects;
}
