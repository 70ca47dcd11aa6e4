// tools/web/pack.py writes this module.

/** The page's own texts, by language and then by their English. */
export const translations: Record<string, Record<string, string>>;
/** The size of the packed program, which a host need not tell. */
export const programBytes: number;
