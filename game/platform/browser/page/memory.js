// The little that the page itself remembers. It does without where the storage is blocked or full.

/** @typedef {"language" | "told-of-fragile-storage"} Fact */

/** @param {Fact} fact */
export function recall(fact) {
  try {
    return localStorage.getItem(`ferz-${fact}`);
  } catch {
    return null;
  }
}

/**
 * @param {Fact} fact
 * @param {string} value
 */
export function remember(fact, value) {
  try {
    localStorage.setItem(`ferz-${fact}`, value);
  } catch {
    // See above.
  }
}
