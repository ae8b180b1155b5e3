// Hosts, networks and browsers for the tests beside this file. `.ci/guests` runs them in a network of their own.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readlinkSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const PROGRAMS = process.env.ROBORACE_PROGRAMS;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
export const LAPTOP = { viewport: { width: 1366, height: 700 }, colorScheme: "light" };

export const run = (program, ...words) => execFileSync(program, words, { encoding: "utf8" }).trim();

export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "roborace-guests-"));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function start(test, [program, ...words], env = {}) {
  const child = spawn(program, words, { stdio: ["ignore", "pipe", "inherit"], env: { ...process.env, ...env } });
  test.after(() => child.kill("SIGKILL"));
  return child;
}

export async function until(isTrue, what) {
  for (let tries = 0; tries < 1200; tries++) {
    const answer = await isTrue();
    if (answer) return answer;
    await sleep(50);
  }
  assert.fail(`still waiting for ${what}`);
}

/** `roborace-cli host`. `where` is a command that runs it elsewhere. */
export async function host(test, options, where = []) {
  const save = join(scratch(test), "race.json");
  const child = start(test, [
    ...where,
    `${PROGRAMS}/roborace-cli`,
    "host",
    "--json",
    "--save",
    save,
    ...options.split(" "),
  ]);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const nextLine = async () => JSON.parse((await lines.next()).value);
  const stop = (signal = "SIGINT") => child.kill(signal) && once(child, "exit");
  return { link: (await nextLine()).join, save, nextLine, stop };
}

/** Another machine, at 10.77.`number`.2, with a cable to this one. */
export async function machine(test, number) {
  const { pid } = start(test, ["unshare", "--net", "sleep", "infinity"]);
  await until(() => readlinkSync(`/proc/${pid}/ns/net`) !== readlinkSync("/proc/self/ns/net"), "a network");
  const where = ["nsenter", "--target", `${pid}`, "--net"];
  const ip = (words, prefix = []) => run(...prefix, "ip", ...words.split(" "));
  ip(`link add near${number} type veth peer name far netns ${pid}`);
  ip(`address add 10.77.${number}.3/24 dev near${number}`);
  ip(`address add 10.77.${number}.2/24 dev far`, where);
  ip(`link set near${number} up`);
  const plug = (isIn) => ip(`link set far ${isIn ? "up" : "down"}`, where);
  plug(true);
  await until(() => ip("link show far", where).includes("state UP"), "the link");
  return { where, plug };
}

/** The real window, which fills the screen. `scan` reads the QR code in a picture of it. */
export function openWindow(test, home, files, where = []) {
  start(test, [...where, `${PROGRAMS}/roborace`, ...files], { ROBORACE_HOME: home });
  const found = run("timeout", "60", "xdotool", "search", "--sync", "--onlyvisible", "--name", "^RoboRace$");
  const window = found.split("\n").at(-1);
  const xdotool = (...words) => sleep(2000).then(() => run("xdotool", "windowfocus", "--sync", window, ...words));
  const shoot = (file) => sleep(2000).then(() => run("import", "-window", window, file));
  const scan = () =>
    shoot(`${home}/code.png`).then(() => run("zbarimg", "-q", "--raw", "--nodbus", `${home}/code.png`));
  return { xdotool, shoot, scan };
}

export async function browser(test) {
  const launched = await chromium.launch({ executablePath: run("which", "chromium"), args: ["--no-proxy-server"] });
  test.after(() => launched.close());
  return launched;
}

/** A device with cookies of its own. Any fault in its script, and anything that it cannot load, is in `faults`. */
export async function visit(launched, link, device) {
  const context = await launched.newContext(device);
  const page = await context.newPage();
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && page.faults.push(message.text()));
  page.isTouched = device.hasTouch;
  await page.goto(link);
  return page;
}

export async function sitDown(launched, link, device, name) {
  const page = await visit(launched, link, device);
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Your name").press("Enter");
  await page.locator("#roster .own").waitFor();
  return page;
}

export const heading = (page) => page.locator("h1").textContent();
export const sees = (page, words) => page.getByText(words).first().waitFor();
export const choices = (page) => page.locator("body:not(.busy) main button:not(.sent)");
export const program = (page) => page.locator("#table .unseen", { hasText: "speed" }).allTextContents();

/** Slowly enough not to be taken for the tail of a double tap. */
export async function press(page, button) {
  await sleep(Math.max(0, (page.pressedAt ?? 0) + 450 - Date.now()));
  await (page.isTouched ? button.tap() : button.click());
  page.pressedAt = Date.now();
}

/** The button may not be there, or may go with the next update. */
async function pressEnterOn(button) {
  if ((await button.count()) > 0) await button.press("Enter", { timeout: 1000 }).catch(() => {});
}

/** Makes one choice if there is any to make, and hurries whatever is being acted out. */
export async function chooseAny(page) {
  await page.keyboard.press("Shift");
  await pressEnterOn(choices(page).first());
}

export async function playUntil(pages, isDone) {
  const deadline = Date.now() + 300_000;
  while (!(await isDone())) {
    assert.ok(Date.now() < deadline, "the race does not go on");
    for (const page of pages) await chooseAny(page);
    await sleep(20);
  }
}

export const isProgramming = async (page) => (await heading(page)).includes("choose three cards");
export const hasEnded = async (page) => (await page.locator(".podium").count()) > 0;

export async function reachFirstTurn(pages) {
  await until(async () => {
    let isAnyPlacing = false;
    for (const page of pages) {
      if ((await page.locator(".buttons, .welcome").count()) === 0) continue;
      isAnyPlacing = true;
      await pressEnterOn(page.locator(".buttons button").first());
    }
    return !isAnyPlacing;
  }, "the robots to be placed");
}

/** The board and every choice are on the screen, and nothing sticks out at the side. */
export async function assertAllInSight(page) {
  const { width, height } = page.viewportSize();
  for (const part of await page.locator("#board, main button, #table button, h1").all()) {
    const box = await part.boundingBox();
    assert.ok(
      box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height,
      JSON.stringify(box),
    );
  }
  assert.ok((await page.locator("#board").boundingBox()).width >= 280);
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width);
}
