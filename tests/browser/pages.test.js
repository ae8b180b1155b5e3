// The guests' pages in Chromium, at a table that `roborace-cli host` runs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import * as the from "./support.js";

const { LAPTOP, PHONE, choices, heading, press, program, sees, until } = the;
const steps = (table, kind) => JSON.parse(readFileSync(table.save)).steps.filter((step) => step[kind]);

test("three browsers and a computer play a whole Party, and a fourth browser watches", async (t) => {
  const table = await the.host(t, "--players guest,guest,guest,hard --rules party --seed 1 --listen 127.0.0.1:0");
  const browser = await the.browser(t);
  const ann = await the.sitDown(browser, table.link, PHONE, "Ann");
  await sees(ann, "Waiting for 2 more guests to join.");
  const bo = await the.sitDown(browser, table.link, LAPTOP, "<img src=x onerror=alert(1)>");
  const cy = await the.sitDown(browser, table.link, { ...PHONE, colorScheme: "light" }, "Cy");
  const watcher = await the.visit(browser, table.link, LAPTOP);
  const guests = [ann, bo, cy];
  await sees(watcher, "you are watching");
  await the.reachFirstTurn(guests);

  for (const page of guests) {
    await until(() => the.isProgramming(page), "the deal");
    assert.equal(await page.getByRole("button", { name: /speed \d+/ }).count(), 7);
    await the.assertAllInSight(page);
  }
  await sees(watcher, "Waiting for Ann, <img src=x onerror=alert(1)> and Cy.");
  await choices(bo).first().hover();
  assert.match(await bo.locator(".about:visible").textContent(), /^If nobody interferes/);

  for (const page of guests) {
    for (const cards of [1, 2, 3]) {
      await press(page, choices(page).last());
      await until(async () => (await program(page)).length === cards, "a card to reach its slot");
    }
    await the.assertAllInSight(page);
    await press(page, page.getByRole("button", { name: "Commit" }));
  }
  await sees(watcher, /carries out .* \(speed \d+\)/);
  assert.equal(await watcher.locator("body.busy").count(), 1, "the turn is acted out");

  await the.playUntil([...guests, watcher], async () =>
    (await Promise.all([...guests, watcher].map(the.hasEnded))).every(Boolean),
  );
  const { winner } = await table.nextLine();
  const name = JSON.parse(readFileSync(table.save)).players[winner - 1].name;
  for (const page of [...guests, watcher]) assert.deepEqual(page.faults, []);
  await table.stop();
  for (const page of [...guests, watcher]) {
    await sees(page, "The host has closed the table.");
    assert.equal(await page.locator(".podium .name").first().textContent(), name);
  }
});

test("a half-made program outlasts a reload and a closed tab, and can be changed by keyboard", async (t) => {
  const table = await the.host(t, "--players guest,easy --rules party --listen 127.0.0.1:0");
  let page = await the.sitDown(await the.browser(t), table.link, LAPTOP, "Ann");
  await the.reachFirstTurn([page]);
  await until(() => the.isProgramming(page), "the deal");
  for (const key of ["5", "2"]) await page.keyboard.press(key);
  await sees(page, "choose your third card");
  const made = await program(page);

  await page.reload();
  assert.deepEqual(await program(page), made);
  await page.close();
  page = await page.context().newPage();
  await page.goto(table.link.toUpperCase());
  assert.deepEqual(await program(page), made);
  await page.keyboard.press("Backspace");
  await sees(page, "choose your second card");
  assert.deepEqual(await program(page), made.slice(0, 1));
});

test("under the lab's rules a finger previews a card before it plays it, and a double click plays one", async (t) => {
  const table = await the.host(t, "--players guest,guest --seed 2 --listen 127.0.0.1:0");
  const browser = await the.browser(t);
  const ann = await the.sitDown(browser, table.link, PHONE, "Ann");
  const bo = await the.sitDown(browser, table.link, LAPTOP, "Bo");
  await sees(ann, "pick a corner");
  await press(ann, ann.locator(".lit").first());
  await sees(ann, "pick the way to face");
  await the.reachFirstTurn([ann, bo]);
  await sees(ann, "Ann, choose a card.");
  await the.assertAllInSight(ann);

  await press(ann, choices(ann).first());
  await ann.locator(".about:visible", { hasText: "Tap again" }).waitFor();
  assert.equal(steps(table, "play").length, 0);
  await press(ann, choices(ann).first());
  await sees(bo, "Bo, choose a card.");
  await choices(bo).first().dblclick({ delay: 40 });
  await until(
    async () => (await ann.locator(".hand .place").count()) === 4 && (await bo.locator(".hand .place").count()) === 4,
    "the round",
  );
  assert.equal(steps(table, "play").length, 2);
});

test("a tap that hurries a round picks no card", async (t) => {
  const table = await the.host(t, "--players guest,easy --rules party --seed 3 --listen 127.0.0.1:0");
  const page = await the.sitDown(await the.browser(t), table.link, LAPTOP, "Ann");
  await the.reachFirstTurn([page]);
  await until(() => the.isProgramming(page), "the deal");
  const card = await choices(page).first().boundingBox();
  for (const key of ["1", "2", "3"]) await page.keyboard.press(key);
  await page.locator(".commit:focus").press("Enter");
  await page.locator("body.busy").waitFor();
  await page.mouse.click(card.x + 20, card.y + 20, { delay: 300 });
  await page.keyboard.press("7");
  await sees(page, "choose your second card");
  assert.equal(await page.locator(".hand .place:last-child.taken").count(), 1);
});

test("after a host is cut off and resumed, an old page says so, and Enter takes nobody's seat", async (t) => {
  const table = await the.host(t, "--players guest,guest --rules party --listen 127.0.0.1:7700");
  const browser = await the.browser(t);
  const guests = [
    await the.sitDown(browser, table.link, PHONE, "Ann"),
    await the.sitDown(browser, table.link, PHONE, "Bo"),
  ];
  await the.reachFirstTurn(guests);
  await table.stop("SIGKILL");
  const resumed = await the.host(t, `--resume ${table.save} --listen 127.0.0.1:7700`);
  const [, bo] = guests;
  await sees(bo, "ask the host for the link");

  await bo.goto(resumed.link);
  await bo.getByLabel("Your name").press("Enter");
  await bo.getByRole("button", { name: "Take Bo's seat" }).tap();
  await sees(bo, "Bo, choose three cards");
  await sees(bo, "somebody to take Ann's seat");
});

test("with no script every choice works, and Back plays nothing twice", async (t) => {
  const table = await the.host(t, "--players guest,easy --rules party --listen 127.0.0.1:0");
  const page = await the.sitDown(await the.browser(t), table.link, { ...LAPTOP, javaScriptEnabled: false }, "Ann");
  while (steps(table, "program").filter(({ program }) => program.player === 1).length < 2) {
    await Promise.all([page.waitForEvent("load"), choices(page).first().click()]);
    await choices(page).or(page.locator(".podium")).first().waitFor();
  }
  const now = await heading(page);
  await page.goBack();
  assert.equal(await heading(page), now);
});

test("the board and every card are in sight on each usual screen, under each kind of rules", async (t) => {
  const browser = await the.browser(t);
  const screens = ["360x640", "844x390", "768x950", "1024x690", "1280x600", "1366x625", "1366x700", "1600x900"];
  for (const rules of ["lab", "rally", "party"]) {
    for (const rivals of ["easy", "easy,easy,easy"]) {
      const table = await the.host(t, `--players guest,${rivals} --rules ${rules} --seed 3 --listen 127.0.0.1:0`);
      const page = await the.sitDown(browser, table.link, LAPTOP, "Ann");
      await until(async () => {
        await the.reachFirstTurn([page]);
        return (await page.locator("body:not(.busy) .hand button").count()) > 0;
      }, "the deal");
      for (const screen of screens) {
        const [width, height] = screen.split("x").map(Number);
        await page.setViewportSize({ width, height });
        await page.evaluate(() => scrollTo(0, 0));
        await t.test(`${rules} against ${rivals} at ${screen}`, () => the.assertAllInSight(page));
      }
    }
  }
});
