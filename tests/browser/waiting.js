import { setTimeout as sleep } from "node:timers/promises";

export const patienceMs = 60_000;

/** The first true result of `look`. A look that fails, as during a reload, is tried again. */
export async function until(what, look) {
  let cause;
  for (const end = Date.now() + patienceMs; Date.now() < end; await sleep(50)) {
    try {
      const result = await look();
      if (result) {
        return result;
      }
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Waited in vain for ${what}`, { cause });
}
