// Guests across a real link, behind a proxy, and at the real window.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import test from "node:test";
import * as the from "./support.js";

const { LAPTOP, PHONE, choices, press, program, run, sees, until } = the;

test("a link that is cut in mid-turn loses no choice", async (t) => {
  const far = await the.machine(t, 1);
  const table = await the.host(t, "--players guest,guest,medium --rules party --listen 0.0.0.0:7700", far.where);
  assert.match(table.link, /^http:\/\/10\.77\.1\.2:7700\/[a-z]{7}$/);
  const browser = await the.browser(t);
  const guests = [
    await the.sitDown(browser, table.link, PHONE, "Ann"),
    await the.sitDown(browser, table.link, LAPTOP, "Bo"),
  ];
  const [ann] = guests;
  await the.reachFirstTurn(guests);
  await until(() => the.isProgramming(ann), "the deal");
  await press(ann, choices(ann).first());
  await sees(ann, "choose your second card");

  far.plug(false);
  await press(ann, choices(ann).last());
  await ann.getByRole("alert").waitFor();
  far.plug(true);
  await sees(ann, "choose your third card");
  await ann.getByRole("alert").waitFor({ state: "hidden" });
  assert.equal((await program(ann)).length, 2);

  await the.playUntil(guests, () => the.hasEnded(ann));
  assert.ok((await table.nextLine()).winner >= 1);
});

test("the manual's nginx set-up carries a race over TLS", async (t) => {
  const folder = the.scratch(t);
  const subject = ["-subj", "/CN=localhost", "-keyout", `${folder}/privkey.pem`, "-out", `${folder}/fullchain.pem`];
  run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject);
  const manual = readFileSync(new URL("../../docs/guests.md", import.meta.url), "utf8");
  const server = manual
    .match(/```nginx\n([^`]*)```/)[1]
    .replaceAll("/etc/letsencrypt/live/example.org", folder)
    .replace("example.org", "localhost");
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${folder};`)
    .join(" ");
  writeFileSync(
    `${folder}/nginx.conf`,
    `user root; daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${temporary} ${server} }`,
  );
  the.start(t, ["nginx", "-e", "stderr", "-c", `${folder}/nginx.conf`]);

  const table = await the.host(
    t,
    "--players guest,medium --rules party --listen 127.0.0.1:7700 --public-url https://localhost/race",
  );
  assert.match(table.link, /^https:\/\/localhost\/race\/[a-z]{7}$/);
  const page = await the.sitDown(await the.browser(t), table.link, { ...PHONE, ignoreHTTPSErrors: true }, "Ann");
  const [{ secure, httpOnly, sameSite, path }] = await page.context().cookies();
  assert.deepEqual(
    { secure, httpOnly, sameSite, path },
    { secure: true, httpOnly: true, sameSite: "Lax", path: "/race/" },
  );
  await the.playUntil([page], () => the.hasEnded(page));
  assert.deepEqual(page.faults, []);
});

test("the window's QR code leads to a seat, and closing the table tells the guest and keeps the race", async (t) => {
  const far = await the.machine(t, 2);
  const home = the.scratch(t);
  const form = { names: ["", ""], computers: ["guest", "easy"] };
  writeFileSync(`${home}/settings.json`, JSON.stringify({ version: 1, muted: true, games: { roborace: form } }));
  const { xdotool, scan } = the.openWindow(t, home, [], far.where);
  await xdotool("key", "ctrl+n");
  await xdotool("key", "Return");
  const link = await scan();
  assert.match(link, /^http:\/\/10\.77\.2\.2:7700\/[a-z]{7}$/);

  const page = await the.sitDown(await the.browser(t), link, PHONE, "Ann");
  await the.reachFirstTurn([page]);
  await the.playUntil([page], async () => (await page.locator(".log").textContent()).includes("Ann plays"));
  await xdotool("mousemove", "440", "14", "click", "1");
  await xdotool("mousemove", "1190", "770", "click", "1");
  await sees(page, "The host has closed the table.");
  await assert.rejects(fetch(link));
  const [shelved] = readdirSync(`${home}/shelf/races`);
  assert.deepEqual(JSON.parse(readFileSync(`${home}/shelf/races/${shelved}`)).players[0], {
    name: "Ann",
    computer: null,
    guest: true,
  });
});
