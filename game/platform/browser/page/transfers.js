// Open, drop, paste, copy, save and print, by the browser's own means.

/** A download reads its bytes some time after the click. */
const downloadLifeMs = 60_000;

/**
 * @param {Tell} tell
 * @param {"chosen" | "drop"} kind
 * @param {File} file
 */
async function handOver(tell, kind, file) {
  // A folder, or a file that has gone, comes as an empty one, of which the game says so.
  const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  tell({ kind, name: file.name }, new Uint8Array(bytes));
}

/** @param {Bytes} page In HTML. */
function print(page) {
  const frame = document.createElement("iframe");
  frame.id = "printed";
  frame.inert = true;
  frame.sandbox.add("allow-modals", "allow-same-origin");
  frame.srcdoc = new TextDecoder().decode(page);
  frame.onload = () => frame.contentWindow?.print();
  document.getElementById(frame.id)?.remove();
  document.body.append(frame);
}

/** @param {Tell} tell */
export function listenToDropAndPaste(tell) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   * @param {"drop" | "paste"} kind
   */
  function take(event, data, kind) {
    const file = data?.files[0];
    if (file) {
      event.preventDefault();
      handOver(tell, "drop", file);
    } else if (data && !(event.target instanceof HTMLInputElement)) {
      event.preventDefault();
      tell({ kind, text: data.getData("text/plain") });
    }
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer, "drop"));
  addEventListener("paste", (event) => take(event, event.clipboardData, "paste"));
}

/** @param {Tell} tell */
export function makeTransfers(tell) {
  const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) {
      handOver(tell, "chosen", chooser.files[0]);
    }
  });
  // Safari tells of no choice in an element outside the document.
  document.body.append(chooser);

  return {
    /** @param {{extensions: string[]}} wanted */
    askForFile({ extensions }) {
      // A phone greys out the files of a type that it does not know, such as PGN.
      chooser.accept = matchMedia("(pointer: coarse)").matches ? "" : extensions.join();
      chooser.value = "";
      chooser.click();
    },

    /**
     * @param {{name: string}} file
     * @param {LentBytes} lent
     */
    download({ name }, lent) {
      const bytes = lent.slice();
      // With no type, a phone adds ".txt" to the name.
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), downloadLifeMs);
      // The only pages that the game saves are worksheets, which are for paper.
      if (name.endsWith(".html")) {
        print(bytes);
      }
    },

    /** @param {{text: string}} copied */
    copy: ({ text }) => navigator.clipboard.writeText(text).then(() => true, () => false),

    async askForClipboard() {
      tell({ kind: "clipboard", text: await navigator.clipboard.readText().catch(() => "") });
    },

    /** @param {{address: string}} link */
    openAddress({ address }) {
      // An isolated page gets no handle on the new tab, and so cannot tell that it was blocked.
      const isAllowed = navigator.userActivation?.isActive ?? true;
      open(address, "_blank", "noopener,noreferrer");
      return isAllowed;
    },
  };
}
