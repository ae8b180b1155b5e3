// Takes screenshots/guests.png, for `.ci/screenshots`: the big screen, and beside it a guest's phone.

import { readFileSync, writeFileSync } from "node:fs";
import test from "node:test";
import * as the from "./support.js";

test("the picture is taken", async (t) => {
  const home = the.scratch(t);
  const options = "--players hard,hard,hard,hard --rules party --games 1 --seed 6".split(" ");
  the.run(`${the.PROGRAMS}/roborace-cli`, "duel", ...options, "--save", home);
  const file = `${home}/game-0001.json`;
  const race = JSON.parse(readFileSync(file));
  race.shown = race.steps.indexOf(race.steps.filter((step) => step.deal)[2]) + 1;
  race.steps.length = race.shown;
  race.players = ["Blue", "Orange", "Green", "Pink"].map((name) => ({ name, computer: null, guest: true }));
  writeFileSync(file, JSON.stringify(race));

  const { xdotool, shoot, scan } = the.openWindow(t, home, [file]);
  await xdotool("key", "Return");
  const link = await scan();
  const browser = await the.browser(t);
  const phones = [];
  for (const { name } of race.players) {
    const phone = await the.visit(browser, link, { ...the.PHONE, deviceScaleFactor: 1.15 });
    await phone.getByRole("button", { name: `Take ${name}'s seat` }).tap();
    await the.sees(phone, "choose three cards");
    phones.push(phone);
  }
  await the.playUntil([phones[2]], async () => (await the.heading(phones[2])).includes("is in"));
  for (const next of ["second", "third"]) {
    await phones[0]
      .getByRole("button", { name: /^Forward/ })
      .or(the.choices(phones[0]).last())
      .first()
      .tap();
    await the.sees(phones[0], `your ${next} card`);
    await xdotool("mousemove", "900", "14");
  }
  await shoot(`${home}/window.png`);
  await phones[0].screenshot({ path: `${home}/phone.png` });
  const framed = ["(", `${home}/phone.png`, "-bordercolor", "black", "-border", "12x32", ")"];
  the.run(
    "convert",
    `${home}/window.png`,
    ...framed,
    "-background",
    "none",
    "+smush",
    "24",
    "-strip",
    "screenshots/guests.png",
  );
});
