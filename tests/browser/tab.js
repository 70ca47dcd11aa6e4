// Works Ferz as a player does, by finger or by mouse. It finds things through the mirror, so each
// press also shows that an element lies over what it stands for.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import { patienceMs, until } from "./waiting.js";

/** Runs in the page. A page's own control goes before a tab of the same name. */
function controlNamed(name) {
  const found = [...document.querySelectorAll("#controls [tabindex], #board [role=button]")].filter(
    (one) => (one.ariaLabel ?? one.textContent) === name && one.ariaDisabled !== "true",
  );
  return found.find((one) => one.role !== "tab") ?? found[0];
}

/** Runs in the page. `hidden` is how far its middle is under its area, or if negative above. */
function placeOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const [top = 0, , bottom = top] = (element.style.clipPath.match(/[\d.]+/g) ?? []).map(Number);
  const hidden = Math.max(top, bottom) < height / 2 ? 0 : bottom - top;
  const edge = hidden > 0 ? y + height - bottom : y + top;
  return { x: x + width / 2, y: y + height / 2, hidden, edge };
}

export class Tab {
  constructor(page, host) {
    this.page = page;
    this.host = host;
    this.usesFinger = Boolean(page.viewport().hasTouch);
    page.setDefaultTimeout(patienceMs);
  }

  /** Does not wait, since on a first visit the page reloads itself. */
  async go(flags = "") {
    await this.page.evaluate((address) => location.assign(address), this.host.address + flags);
  }

  async reload() {
    await this.page.reload();
    await this.untilRunning();
  }

  untilRunning() {
    return this.until("the game", () => this.page.$("#curtain[hidden]"));
  }

  /** On a failure it tells what the page held. */
  async until(what, look) {
    try {
      return await until(what, look);
    } catch (error) {
      await this.shoot("failure");
      throw new Error(`${error.message}. The page says:\n${await this.text()}`, {
        cause: error.cause,
      });
    }
  }

  /** All that a screen reader would find, apart from the board. */
  text() {
    const seen = "#curtain:not([hidden]) :is(p, button), #note, #controls .mirrored";
    return this.page.$$eval(seen, (all) => all.map((one) => one.textContent).join("\n"));
  }

  sees(words) {
    return this.until(`"${words}"`, async () => (await this.text()).match(words));
  }

  control(name) {
    return this.until(`the control "${name}"`, () => this.#find(name));
  }

  async #find(name) {
    return (await this.page.evaluateHandle(controlNamed, name)).asElement();
  }

  /** Scrolls to it, and taps or clicks it. */
  async press(name) {
    let last;
    const at = await this.until(`"${name}" to come into sight`, async () => {
      const place = await (await this.#find(name)).evaluate(placeOf);
      const isAtRest = isDeepStrictEqual(place, last);
      last = place;
      if (isAtRest && place.hidden !== 0) {
        await this.#scrollTo(place);
        last = undefined;
      }
      await sleep(100);
      return isAtRest && place.hidden === 0 && place;
    });
    await this.#tapAt(at);
  }

  async pressAll(...names) {
    for (const name of names) {
      await this.press(name);
    }
  }

  async #scrollTo({ x, hidden, edge }) {
    const y = edge - 8 * Math.sign(hidden);
    if (this.usesFinger) {
      const { width, height } = this.page.viewport();
      const side = width - 14;
      const to = Math.min(Math.max(y - hidden - 24 * Math.sign(hidden), 1), height - 1);
      await this.drag({ x: side, y }, { x: side, y: to }, 300);
    } else {
      await this.page.mouse.move(x, y);
      await this.page.mouse.wheel({ deltaY: 80 * Math.sign(hidden) });
    }
    await sleep(300);
  }

  async #tapAt({ x, y }) {
    await (this.usesFinger ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** A finger that rests before it lifts flings nothing. */
  async drag(from, to, restMs = 0) {
    const { touchscreen, mouse } = this.page;
    if (this.usesFinger) {
      await touchscreen.touchStart(from.x, from.y);
      await touchscreen.touchMove(to.x, to.y);
      await sleep(restMs);
      await touchscreen.touchEnd();
    } else {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 3 });
      await mouse.up();
    }
  }

  async middleOf(square) {
    const cell = await this.page.waitForSelector(`[role=gridcell][data-square=${square}]`);
    return cell.evaluate(placeOf);
  }

  async tapSquare(square) {
    await this.#tapAt(await this.middleOf(square));
  }

  /** By square, what its name says stands there, such as "white pawn" or "empty". */
  async board() {
    const names = await this.page.$$eval("[role=gridcell]", (all) => all.map((c) => c.ariaLabel));
    return Object.fromEntries(names.map((name) => name.split(", ")));
  }

  shows(square, content) {
    return this.until(`${square}, ${content}`, async () => {
      return (await this.board())[square] === content;
    });
  }

  /** Drags the pieces, each move written as e2e4 or e7e8q, and waits to see each one made. */
  async move(...moves) {
    for (const move of moves) {
      const [from, to] = [move.slice(0, 2), move.slice(2, 4)];
      const piece = (await this.board())[from];
      await this.drag(await this.middleOf(from), await this.middleOf(to));
      if (move.length > 4) {
        await this.page.waitForSelector("#board [role=button]");
        await this.tapSquare(to);
      }
      await this.until(move, async () => (await this.board())[from] !== piece);
    }
  }

  /** Presses a button that asks for a file, and chooses this one. */
  async choose(button, path) {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.press(button)]);
    await chooser.accept([path]);
  }

  /** Until the cache has every file of the version that is on the host. */
  async untilKept() {
    const worker = await readFile(join(this.host.folder, "service_worker.js"), "utf8");
    const { version, files } = JSON.parse(worker.match(/= (.*);/)[1]);
    const countKept = async (ending) => {
      const name = (await caches.keys()).find((one) => one.endsWith(ending));
      return name && (await (await caches.open(name)).keys()).length;
    };
    await this.until("the whole cache", async () => {
      return (await this.page.evaluate(countKept, version)) === files.length;
    });
  }

  /** Saves a picture in the folder that FERZ_SHOTS names, if it names one. */
  async shoot(name) {
    if (process.env.FERZ_SHOTS) {
      await sleep(700);
      await this.page.screenshot({ path: join(process.env.FERZ_SHOTS, `${name}.png`) });
    }
  }
}
