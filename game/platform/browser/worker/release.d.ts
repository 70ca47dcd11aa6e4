/** tools/web/pack.py writes it. */
declare const release: {
  version: string;
  /** The text of index.html, which so can never be of another version. */
  page: string;
  /** In the order of fetching, each with its SHA-256 in base 64. */
  files: [path: string, digest: string][];
};
