// From an empty page to a running game. What this imports must parse in an old browser too, so that
// it can say what that browser lacks.

import { showMessage, showProgress } from "./curtain.js";
import { missingFeatures } from "./needs.js";
import { reloadUnderWorker, takeUpdate } from "./offline.js";
import { becomeOnlyTab } from "./one_tab.js";
import { firstLanguage, tr } from "./texts.js";

/** @param {string} cause */
function refuse(cause) {
  showMessage(
    tr("Ferz cannot run in this browser. Try a recent Chrome, Firefox or Safari, in a window that is not private and with site data allowed."),
    { cause },
  );
}

async function start() {
  document.documentElement.lang = firstLanguage;
  if (!isSecureContext) {
    showMessage(tr("Ferz needs an address that begins with https://, or localhost."));
    return;
  }
  const missing = missingFeatures();
  if (missing.length > 0) {
    refuse(missing.join(", "));
    return;
  }
  showProgress(0);
  if (!crossOriginIsolated) {
    await reloadUnderWorker();
    refuse("SharedArrayBuffer");
    return;
  }
  const tenure = await becomeOnlyTab();
  await takeUpdate();
  showProgress(0);
  const { runGame } = await import("./run.js");
  await runGame(tenure);
}

start().catch((error) => {
  if (error instanceof DOMException && error.name !== "AbortError") {
    refuse(error.message);
  } else {
    showMessage(tr("Ferz could not be loaded. Check your connection."), {
      cause: String(error),
      button: tr("Load again"),
      onPress: () => location.reload(),
    });
  }
});
