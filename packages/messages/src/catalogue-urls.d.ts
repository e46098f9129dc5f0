declare module 'virtual:catalogue-urls' {
  const urls: Record<string, string | undefined>;
  export default urls;
}
