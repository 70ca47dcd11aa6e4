// The flags of `ferz`, as ?lang=ru&elo=800&side=white.

const flags = ["lang", "vs", "elo", "side", "time", "fen", "seed"];

/** Other parameters, which links pick up on their way, are passed over. */
export function flagsInAddress() {
  return [...new URLSearchParams(location.search)]
    .filter(([name]) => flags.includes(name))
    // In an address the plus of 5+3 stands for a space.
    .map(([name, value]) => `--${name}=${name === "time" ? value.replace(" ", "+") : value}`);
}

/**
 * Flags begin a new game, and a reload must go on with this one. A phone reloads tabs unasked.
 * @param {string | null} language Stays in the address if it is there.
 */
export function leaveOnlyLanguage(language) {
  const address = new URL(location.href);
  for (const name of flags) {
    if (name !== "lang" || address.searchParams.get(name) !== language) {
      address.searchParams.delete(name);
    }
  }
  history.replaceState(history.state, "", address);
}
