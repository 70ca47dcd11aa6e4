// One tab at a time owns the stored files, by a Web Lock that it holds until it dies.

import { showMessage } from "./curtain.js";
import { tr } from "./texts.js";

const lockName = "ferz-files";
/** After a reload, the page before this one may need a moment to let go. */
const patienceMs = 1000;

/** @returns {Promise<AbortSignal>} Aborted when another tab takes over. */
export function becomeOnlyTab() {
  return new Promise((resolve, reject) => {
    const tenure = new AbortController();
    const waiting = new AbortController();

    function offerToTakeOver() {
      showMessage(tr("Ferz is open in another tab or window. Your game can go on here instead."), {
        button: tr("Play in this tab"),
        onPress: () => request({ steal: true }),
      });
    }

    /** @param {LockOptions} options */
    function request(options) {
      let wasGranted = false;
      const hold = () => {
        wasGranted = true;
        waiting.abort();
        resolve(tenure.signal);
        return new Promise(() => {});
      };
      navigator.locks.request(lockName, options, hold).catch((error) => {
        if (wasGranted) {
          tenure.abort();
          location.reload();
        } else if (!(options.signal && options.signal.aborted)) {
          reject(error);
        } else if (!waiting.signal.aborted) {
          offerToTakeOver();
        }
      });
    }

    // A tab that nobody looks at must not snatch the lock while the player reloads another.
    function tryIfSeen() {
      if (!document.hidden) {
        request({ signal: AbortSignal.timeout(patienceMs) });
      }
    }

    document.addEventListener("visibilitychange", tryIfSeen, { signal: waiting.signal });
    tryIfSeen();
  });
}
