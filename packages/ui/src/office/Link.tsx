import {
  type AnchorHTMLAttributes,
  type ComponentType,
  createContext,
  createElement,
  type ReactElement,
  use,
} from 'react';

interface LinkProps extends AnchorHTMLAttributes<HTMLAnchorElement> {
  to: string;
  /** Handed to the page that it opens. */
  state?: unknown;
}

/** An app gives its router's link here. Without one, a link loads its page afresh. */
export const LinkContext = createContext<ComponentType<LinkProps> | undefined>(undefined);

export function Link({ to, state, ...anchor }: LinkProps): ReactElement {
  const routed = use(LinkContext);
  return routed
    ? createElement(routed, { to, state, ...anchor })
    : createElement('a', { href: to, ...anchor });
}
