import { ServiceFailure } from '../../platform/errors';
import { GatewayRefusal, type Gateway } from './gateway';

/** What follows up links and refunds. It can neither make a link nor vouch for a webhook. */
export type Settler = Omit<Gateway, 'createLink' | 'readWebhook'>;

/** It does not know the thing asked about, or its keys were revoked. Any other failure proves nothing. */
export function isStranger(error: unknown): boolean {
  return (
    error instanceof GatewayRefusal ||
    (error instanceof ServiceFailure && [401, 404].includes(error.status))
  );
}

/** Asks each account in turn, since only the one that made a link or took a payment knows of it. */
export function settlerOf([first, ...former]: Gateway[]): Settler | undefined {
  if (!first) return undefined;

  /** The first account's answer stands, unless another has one. */
  const ask = async <Answer>(call: (gateway: Gateway) => Promise<Answer>): Promise<Answer> => {
    const own = call(first);
    for (const gateway of [first, ...former]) {
      const answer = await (gateway === first ? own : call(gateway)).catch((error: unknown) => {
        if (!isStranger(error)) throw error;
      });
      if (answer !== undefined) return answer;
    }
    return own;
  };

  return {
    findLink: (link) => ask((gateway) => gateway.findLink(link)),
    async cancelLink(id) {
      await ask((gateway) => gateway.cancelLink(id).then(() => true));
    },
    refund: (request) => ask((gateway) => gateway.refund(request)),
    listRefunds: (id) => ask((gateway) => gateway.listRefunds(id)),
    findRefund: (id) => ask((gateway) => gateway.findRefund(id)),
    readReturn: (query) =>
      [first, ...former].map((gateway) => gateway.readReturn(query)).find(Boolean),
  };
}
