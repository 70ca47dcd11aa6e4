// The browser's Back goes back a page of the game, and leaves Ferz only where there is none.
// The history holds one entry of ours while the game can go back, however deep it is.

const inner = "inner page";

/** @param {Tell} tell */
export function followBack(tell) {
  let canGoBack = false;
  let isMoving = false;

  /** @param {number} steps */
  function move(steps) {
    isMoving = true;
    history.go(steps);
  }

  function catchUp() {
    if (isMoving || canGoBack === (history.state === inner)) {
      return;
    }
    if (canGoBack) {
      history.pushState(inner, "");
    } else {
      move(-1);
    }
  }

  addEventListener("popstate", () => {
    const wasOurs = isMoving;
    isMoving = false;
    if (!wasOurs && canGoBack && history.state !== inner) {
      // Chrome's Back would skip an entry that was pushed now, with no press before it.
      move(1);
      tell({ kind: "back" });
    } else {
      catchUp();
    }
  });

  return (/** @type {boolean} */ can) => {
    canGoBack = can;
    catchUp();
  };
}
