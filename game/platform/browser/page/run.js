// Starts the program, and gives it the object `page` that it calls.

import { flagsInAddress, leaveOnlyLanguage } from "./address.js";
import { followBack } from "./back.js";
import { raiseCurtain, showMessage, showProgress } from "./curtain.js";
import createFerz from "./ferz.js";
import { listenToKeys } from "./keyboard.js";
import { remember } from "./memory.js";
import { makeMirror } from "./mirror.js";
import { keepForOffline } from "./offline.js";
import { compileProgram, fetchAsset } from "./packed.js";
import { followWindow, paint, setBackground, setFullScreen } from "./picture.js";
import { listenToPointers } from "./pointers.js";
import { makeSound } from "./sound.js";
import { openStorage } from "./storage.js";
import { tr } from "./texts.js";
import { listenToDropAndPaste, makeTransfers } from "./transfers.js";
import { makeVoice } from "./voice.js";

/** @param {unknown} cause */
function showCrash(cause) {
  showMessage(tr("Ferz has stopped. Your game will go on from its last saved move."), {
    cause: String(cause),
    button: tr("Load again"),
    onPress: () => location.reload(),
  });
}

/** @param {{message: string}} failure */
function showFailureToStart({ message }) {
  showMessage(tr("Ferz could not start."), {
    cause: message,
    button: tr("Load again"),
    onPress() {
      leaveOnlyLanguage(null);
      location.reload();
    },
  });
}

/** @param {AbortSignal} tenure Ends when the stored files are no longer this tab's. */
export async function runGame(tenure) {
  /** @type {Tell} */
  let tellGame = () => {};
  /** @type {Tell} */
  const tell = (message, bytes) => tellGame(message, bytes);
  const [program, storage] = await Promise.all([
    compileProgram(showProgress),
    openStorage(tell, tenure),
  ]);
  const mirror = makeMirror(tell);
  const setCanGoBack = followBack(tell);
  let language = "";

  function open() {
    raiseCurtain();
    listenToPointers(tell);
    listenToKeys(tell);
    listenToDropAndPaste(tell);
    keepForOffline();
    addEventListener("online", keepForOffline);
  }

  const page = {
    ...storage,
    ...makeSound(),
    ...makeVoice(),
    ...makeTransfers(tell),
    paint,
    asset: fetchAsset,
    fullScreen: setFullScreen,
    typing: mirror.followCaret,
    fail: showFailureToStart,
    /** @param {Tell} toGame */
    connect(toGame) {
      tellGame = toGame;
      followWindow(tell);
    },
    /** @param {{text: string}} title */
    title({ text }) {
      document.title = text;
    },
    /** @param {GameScreen} screen */
    describe(screen) {
      if (language === "") {
        open();
      }
      if (language !== screen.language) {
        language = screen.language;
        document.documentElement.lang = language;
        remember("language", language);
        leaveOnlyLanguage(language);
      }
      setBackground(screen.background);
      setCanGoBack(screen.canGoBack);
      mirror.show(screen);
    },
  };

  // A fault in one of the program's threads is thrown again here.
  addEventListener("error", (event) => {
    if (event.error instanceof ErrorEvent || event.error instanceof WebAssembly.RuntimeError) {
      showCrash(event.error.message);
    }
  });
  await createFerz({
    page,
    arguments: flagsInAddress(),
    instantiateWasm(imports, done) {
      WebAssembly.instantiate(program, imports).then((made) => done(made, program), showCrash);
      return {};
    },
    onAbort: showCrash,
  });
}
