import { pictureSources } from '@pallu/rules';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import classes from './RichText.module.css';

interface Block {
  type: 'heading' | 'text' | 'list' | 'picture' | 'button';
  text: string;
  url: string;
}

type RenderLink = (props: { to: string; className?: string; children: ReactNode }) => ReactElement;

/** `[words](url)` or a bare URL, and only to the web or a path of the shop. All else stays text. */
const LINK =
  /\[([^[\]\n]+)\]\(((?:https?:\/\/[\w-]|\/(?![/\\]))[^\s()]*)\)|(https?:\/\/[\w-][^\s<>()]*[\w/])/;

function withLinks(text: string, renderLink: RenderLink): ReactNode {
  // Each match adds its three groups after the text that comes before it.
  const parts: (string | undefined)[] = text.split(LINK);
  return parts.map((part, index) => {
    if (index % 4 > 0) return null;
    const [words, target, bare] = parts.slice(index + 1, index + 4);
    const to = target ?? bare;
    return (
      <Fragment key={index}>
        {part}
        {to && renderLink({ to, children: words ?? to })}
      </Fragment>
    );
  });
}

function draw({ type, text, url }: Block, renderLink: RenderLink): ReactNode {
  switch (type) {
    case 'heading':
      return text && <h2>{text}</h2>;
    case 'text':
      return text
        .split(/\n\s*\n/)
        .map((paragraph, index) => <p key={index}>{withLinks(paragraph, renderLink)}</p>);
    case 'list':
      return (
        <ul>
          {text
            .split('\n')
            .filter((line) => line.trim())
            .map((line, index) => (
              <li key={index}>{withLinks(line, renderLink)}</li>
            ))}
        </ul>
      );
    case 'picture': {
      const { colour, ...sources } = pictureSources(url);
      return (
        url && (
          <img
            loading="lazy"
            sizes="(min-width: 768px) 720px, 100vw"
            {...sources}
            src={url}
            alt={text}
            style={{ backgroundColor: colour }}
          />
        )
      );
    }
    case 'button':
      return url && text && renderLink({ to: url, className: 'button outline', children: text });
  }
}

/** The seller's own page. None of it is ever read as markup. */
export function RichText({
  blocks,
  renderLink,
}: {
  blocks: readonly Block[];
  renderLink: RenderLink;
}): ReactElement {
  return (
    <div className={classes.text}>
      {blocks.map((block, index) => (
        <Fragment key={index}>{draw(block, renderLink)}</Fragment>
      ))}
    </div>
  );
}
