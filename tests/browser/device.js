// A player's device: a browser with a profile that outlives it, and the host that it visits.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import puppeteer from "puppeteer-core";

import { Host } from "./host.js";
import { Tab } from "./tab.js";
import { patienceMs, until } from "./waiting.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const webBuild = process.env.FERZ_WEB_BUILD ?? join(root, "build-web");
export const nativeBuild = process.env.FERZ_BUILD ?? join(root, "build");

export const phone = {
  width: 390,
  height: 844,
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};
export const desktop = { width: 1280, height: 800 };

const programOnPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

function chromiumOptions(downloadPath) {
  return {
    executablePath: programOnPath("chromium"),
    downloadBehavior: { policy: "allow", downloadPath },
    args: [
      "--disable-gpu",
      "--disable-component-update",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      // As root it does not start otherwise.
      ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
    ],
  };
}

const firefoxOptions = () => ({ browser: "firefox", executablePath: programOnPath("firefox-esr") });

export class Device {
  host = new Host(join(webBuild, "dist"));
  browser = null;

  /** It lasts as long as `test`, or without one until `discard`. */
  static async start(test, { screen = phone, isFirefox = false, watchesRequests = true } = {}) {
    const folder = await mkdtemp(join(tmpdir(), "ferz-browser-"));
    const device = Object.assign(new Device(), { screen, isFirefox, watchesRequests, folder });
    test?.after(() => device.discard());
    await mkdir(join(folder, "downloads"));
    await device.host.start();
    return device;
  }

  /** An empty tab. */
  async newTab() {
    this.browser ??= await puppeteer.launch({
      ...(this.isFirefox ? firefoxOptions() : chromiumOptions(join(this.folder, "downloads"))),
      userDataDir: join(this.folder, "profile"),
      defaultViewport: this.screen,
      // Watching keeps a copy of each download in the tab's memory.
      networkEnabled: this.watchesRequests,
      timeout: patienceMs,
    });
    return new Tab(await this.browser.newPage(), this.host);
  }

  /** A tab in which Ferz is running. */
  async open(flags = "") {
    const tab = await this.newTab();
    await tab.go(flags);
    await tab.untilRunning();
    return tab;
  }

  /** Ends all of the browser's processes at once, with no chance to save. */
  async kill() {
    const leader = this.browser.process();
    this.browser = null;
    process.kill(-leader.pid, "SIGKILL");
    await once(leader, "exit");
  }

  async quit() {
    await this.browser?.close();
    this.browser = null;
  }

  async discard() {
    await this.quit();
    await this.host.stop();
    await rm(this.folder, { recursive: true, maxRetries: 5 });
  }

  /** Puts a file on the device, and gives its path. */
  async file(name, content) {
    await writeFile(join(this.folder, name), content);
    return join(this.folder, name);
  }

  async downloaded(ending) {
    const downloads = join(this.folder, "downloads");
    const name = await until(`a download of *${ending}`, async () =>
      (await readdir(downloads)).find((one) => one.endsWith(ending)),
    );
    return { path: join(downloads, name), bytes: await readFile(join(downloads, name)) };
  }
}
