// A tab that the browser really hides, with no frames and with slow timers.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { LAUNCH_OPTIONS } from "./visit.js";

/** What Playwright usually passes, so that pages in the background run at full speed. */
const FAVOURS = [
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-renderer-backgrounding",
];

/**
 * Playwright keeps each of its pages visible, so this one is opened by the DevTools protocol.
 * @param {import("node:test").TestContext} test
 * @param {string} url
 */
export async function openHidableTab(test, url) {
  const browser = await chromium.launch({
    ...LAUNCH_OPTIONS,
    args: [...LAUNCH_OPTIONS.args, "--window-size=500,500"],
    ignoreDefaultArgs: FAVOURS,
  });
  test.after(() => browser.close());
  const tools = await browser.newBrowserCDPSession();
  const other = await tools.send("Target.createTarget", { url: "about:blank" });
  const tab = await tools.send("Target.createTarget", { url });
  const { sessionId } = await tools.send("Target.attachToTarget", tab);

  /** @param {string} expression */
  const evaluate = async (expression) => {
    const answer = new Promise((resolve) => {
      tools.once("Target.receivedMessageFromTarget", ({ message }) => resolve(JSON.parse(message)));
    });
    const call = { id: 1, method: "Runtime.evaluate", params: { expression, returnByValue: true } };
    await tools.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify(call) });
    return (await answer).result?.result.value;
  };

  /** @param {string} expression is tried until it is true, or has a value that counts as true */
  const waitFor = async (expression) => {
    while (!test.signal.aborted) {
      const value = await evaluate(expression);
      if (value) return value;
      await sleep(50);
    }
    assert.fail(`never true: ${expression}`);
  };

  /** @param {boolean} hidden */
  const setHidden = async (hidden) => {
    await tools.send("Target.activateTarget", hidden ? other : tab);
    await waitFor(`document.hidden === ${hidden}`);
  };
  return { evaluate, waitFor, setHidden };
}
