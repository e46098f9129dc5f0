import { text } from 'node:stream/consumers';
import { inLanguage } from '@pallu/messages/server';
import { hashKey, QueryClient } from '@tanstack/react-query';
import { prerenderToNodeStream } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import { App } from './app/App';
import { routeOf } from './app/routes';
import { connect } from './data/client';
import { type ServerPage, ServerPageContext } from './data/on-server';
import type { PageFacts, Renderer, Visit } from './data/rendering';

// The entry of the server's build, as main.tsx is of the browser's.

async function render({ url, prefix, read, ...firstData }: Visit): ReturnType<Renderer['render']> {
  connect(firstData.origins, true);
  const queries = new QueryClient();
  const loads = new Map<string, Promise<void>>();
  const facts: PageFacts = {};
  const failures: unknown[] = [];

  const page: ServerPage = {
    load(query) {
      const name = hashKey(query.key);
      const loading =
        loads.get(name) ?? read(query).then((data) => void queries.setQueryData(query.key, data));
      loads.set(name, loading);
      return loading;
    },
    note: (more) => void Object.assign(facts, more),
  };

  const { prelude } = await prerenderToNodeStream(
    <ServerPageContext value={page}>
      <StaticRouter location={url} basename={prefix}>
        <App firstData={firstData} queries={queries} />
      </StaticRouter>
    </ServerPageContext>,
    // Past this size React would send a part out of place, for a script to move.
    { progressiveChunkSize: Infinity, onError: (error) => void failures.push(error) },
  );
  if (failures.length > 0) throw failures[0];
  return { markup: await text(prelude), facts };
}

export default {
  routeOf,
  render: (visit) => inLanguage(visit.language, () => render(visit)),
} satisfies Renderer;
