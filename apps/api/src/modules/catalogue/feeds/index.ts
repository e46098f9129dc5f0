export { googleFeed } from './google';
export { feedItems, type FeedItem } from './items';
export { metaFeed } from './meta';
