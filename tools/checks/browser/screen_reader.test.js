// These read the browser's own tree of accessibility, and use no pointer.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Device, desktop } from "../../../tests/browser/device.js";

const flattened = (node) => [node, ...(node.children ?? []).flatMap(flattened)];
const tree = async (tab) =>
  flattened(await tab.page.accessibility.snapshot({ interestingOnly: false }));

function finds(tab, wanted) {
  const fits = (node) => Object.entries(wanted).every(([key, value]) => node[key] === value);
  return tab.until(JSON.stringify(wanted), async () => (await tree(tab)).find(fits));
}

/** As a screen reader presses: a click, with no pointer and no scrolling. */
async function activate(tab, wanted) {
  const element = await (await finds(tab, wanted)).elementHandle();
  await element.evaluate((one) => one.click());
}

function hears(tab, words) {
  return tab.until(`the news ${words}`, async () =>
    words.test(await tab.page.$eval("[aria-live]", (region) => region.textContent)),
  );
}

test("A screen reader finds the board, moves on it, and hears the move and a refusal", async (t) => {
  const tab = await (await Device.start(t)).open("?lang=en&vs=human");
  const cells = (await tree(tab)).filter((node) => node.role === "gridcell");
  assert.equal(cells.length, 64);
  assert.deepEqual([cells[0].name, cells[36].name], ["a8, black rook", "e4, empty"]);

  await activate(tab, { role: "gridcell", name: "g1, white knight" });
  await activate(tab, { name: "f3, empty", description: "the piece can go here" });
  await hears(tab, /knight/i);
  await activate(tab, { name: "a8, black rook" });
  await activate(tab, { name: "a5, empty" });
  await hears(tab, /rook/);
  await finds(tab, { name: "f3, white knight" });
});

test("A screen reader works each kind of control, in sight or not", async (t) => {
  const tab = await (await Device.start(t)).open("?lang=en");
  await activate(tab, { role: "tab", name: "Settings", selected: false });
  await activate(tab, { role: "switch", name: "Always promote to a queen", checked: false });
  await finds(tab, { role: "switch", name: "Always promote to a queen", checked: true });

  const level = await finds(tab, { role: "slider", name: "Level" });
  await (await level.elementHandle()).press("ArrowRight");
  await tab.until("a higher level", async () =>
    Number((await finds(tab, { role: "slider", name: "Level" })).value) > Number(level.value),
  );

  await activate(tab, { role: "radio", name: "Русский", checked: false });
  await finds(tab, { role: "tab", name: "Настройки", selected: true });
  assert.equal(await tab.page.$eval("html", (page) => page.lang), "ru");
  const operable = ["button", "link", "radio", "slider", "switch", "tab", "textbox"];
  assert.deepEqual((await tree(tab)).filter((n) => operable.includes(n.role) && !n.name), []);
});

test("Tab, the arrows and Enter play a promotion, and the focus is never lost", async (t) => {
  const fen = encodeURIComponent("7k/4P3/8/8/8/8/P7/K7 w - - 0 1");
  const device = await Device.start(t, { screen: desktop });
  const tab = await device.open(`?lang=en&vs=human&fen=${fen}`);
  const { keyboard } = tab.page;
  const strike = async (keys) => {
    for (const key of keys.split(" ")) {
      await keyboard.press(key);
    }
  };
  const focused = () => tab.page.evaluate(() => document.activeElement.textContent);

  await strike("Tab ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp Enter ArrowUp Enter");
  await finds(tab, { role: "button", name: "queen", focused: true });
  await tab.shoot("promotion by keyboard");
  await strike("Tab Enter");
  await finds(tab, { name: "e8, white knight", focused: true });

  await tab.until("Tab to reach New game", async () => {
    await strike("Tab");
    return (await focused()) === "New game";
  });
  await strike("Enter");
  await finds(tab, { role: "button", name: "Back", focused: true });
});
