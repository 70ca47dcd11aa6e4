// The process of a tab, as Linux sees it.

import { readFileSync, readdirSync } from "node:fs";
import { Worker, isMainThread, workerData } from "node:worker_threads";

export class TabProcess {
  /** Of Chromium's renderers, Ferz's is the largest. */
  static async of(browser) {
    const session = await browser.target().createCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo
      .filter(({ type }) => type === "renderer")
      .map(({ id }) => Object.assign(new TabProcess(), { id }))
      .sort((one, other) => other.megabytes() - one.megabytes())[0];
  }

  /**
   * "Pss" is its own memory, with its share of what it has in common with other processes, such as
   * Chromium's code. "Pss_Anon" is what it has allocated for itself.
   */
  megabytes(kind = "Pss") {
    const table = readFileSync(`/proc/${this.id}/smaps_rollup`, "utf8");
    return Math.round((table.match(`${kind}: +(\\d+)`)[1] * 1024) / 1e6);
  }

  /** The processor time of its living threads. */
  busyMs() {
    const tasks = `/proc/${this.id}/task`;
    const nanoseconds = (task) => parseInt(readFileSync(`${tasks}/${task}/schedstat`, "utf8"));
    return readdirSync(tasks).reduce((sum, task) => sum + nanoseconds(task) / 1e6, 0);
  }

  /**
   * Lets it run for one millisecond in four while `work` lasts. Chromium's own throttle would slow
   * only the main thread, and the game runs on others.
   */
  async slowedFourTimes(work) {
    const brake = new Worker(new URL(import.meta.url), { workerData: this.id });
    try {
      return await work();
    } finally {
      await brake.terminate();
      process.kill(this.id, "SIGCONT");
    }
  }
}

if (!isMainThread) {
  const never = new Int32Array(new SharedArrayBuffer(4));
  for (;;) {
    const start = performance.now();
    process.kill(workerData, "SIGCONT");
    Atomics.wait(never, 0, 0, 0.9);
    process.kill(workerData, "SIGSTOP");
    Atomics.wait(never, 0, 0, 3 * (performance.now() - start));
  }
}
