import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { App, isControlled, PHOTO, PUZZLE, SOLUTION, test, WITH_4 } from "../support/app.ts";
import { LANGUAGES } from "../support/words.ts";
import { assetsIn, nextRelease } from "../support/releases.ts";
import { DIST, PROJECT, SERVED } from "../support/server.ts";

for (const prefix of ["", "/games/my%20sudoku"]) {
  test.describe(`at ${prefix}/`, { tag: "@release" }, () => {
    test.use({ prefix, serviceWorkers: "allow" });

    test("the unpacked archive serves deep links, reloads, shared links and a not-found page", async ({
      app,
      page,
      site,
    }) => {
      const folder = test.info().outputPath("unpacked");
      mkdirSync(folder);
      execFileSync("tar", [
        "-xzf",
        `${PROJECT}/release/${readdirSync(`${PROJECT}/release`)[0]}`,
        "-C",
        folder,
        "--strip-components=1",
      ]);
      site.folder = folder;
      await app.open("solve");
      for (const name of ["Learn", "Print", "Help", "Solve", "Play"]) {
        await page.getByRole("link", { name, exact: true }).click();
        await expect(page).toHaveTitle(new RegExp(`^${name}`));
        await page.reload();
        await expect(page.getByRole("link", { name, exact: true })).toHaveAttribute("aria-current", "page");
      }
      await app.open(`#p=${PUZZLE}`);
      await app.click("More", "Share");
      expect(await app.copied(/link to the puzzle/)).toBe(`${site.url}#p=${PUZZLE}`);
      await app.open("solve/index.html");
      await expect(page).toHaveTitle(/^Solve/);
      await page.goto("no/such/page");
      await expect(page).toHaveTitle("Page not found · Ninefold");
      await expect(page.getByRole("link", { name: "Play a puzzle" })).toHaveJSProperty("href", site.url);
    });

    test("a deleted cache is filled again", async ({ app, page, site }) => {
      await app.open();
      await isControlled(page);
      const files = () =>
        page.evaluate(
          async () =>
            (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat()
              .length,
        );
      const whole = await files();
      await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
      await app.open();
      await expect.poll(files).toBe(whole);
      site.close();
      await app.open("solve/");
    });

    test("after one visit, everything works with the host gone", async ({ app, page, site }) => {
      await app.open();
      await isControlled(page);
      site.close();
      await app.open("print");
      await app.click(/^A week/);
      await app.expectText("on 3 pages");
      expect((await app.download("Download PDF")).toString()).toMatch(/^%PDF/);
      await app.open("solve/");
      await app.click("Example", "Solve");
      await app.expectDigits(SOLUTION);
      await app.open("learn/#swordfish");
      await page.getByRole("link", { name: "Practise" }).click();
      await app.click("Hint", "Hint");
      await app.expectText("Swordfish: the pattern is marked.");
      await app.open("help/");
      await page.getByRole("link", { name: "Licence notices" }).click();
      await app.expectText("Permission is hereby granted");
    });
  });
}

test.describe("releases", { tag: "@release" }, () => {
  test.use({ serviceWorkers: "allow" });

  test("a new one is fetched whole, offered, and keeps the game", async ({ app, page, site }) => {
    const release = () => page.locator("html").getAttribute("data-assets");
    await app.open(`#p=${PUZZLE}`);
    await isControlled(page);
    await app.press("4");
    const old = await release();

    // A deployment that is missing a file must change nothing.
    site.folder = nextRelease();
    site.broken = /worker_bg\.wasm/;
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing.state !== "redundant") await new Promise((changed) => (installing.onstatechange = changed));
    });
    await expect(app.button("Update")).toBeHidden();

    site.broken = undefined;
    await page.reload();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(app.button("Update")).toBeVisible();
    await app.click("Hint", "Which technique?");
    expect(await release()).toBe(old);

    await Promise.all([page.waitForEvent("load"), app.click("Update")]);
    await app.expectDigits(WITH_4);
    expect(await release()).not.toBe(old);
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([`ninefold:${site.url}:${await release()}`]);
  });

  for (const [way, reload] of [
    ["the failure screen's Reload", (app) => app.click("Reload")],
    [
      "the browser's reload",
      async ({ page }) => {
        await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
        await page.getByRole("button", { name: "Update" }).click({ trial: true });
        await page.reload().catch(() => {});
      },
    ],
  ]) {
    test(`${way} leaves a broken release for a mended one`, async ({ app, page, site }) => {
      site.broken = /nothing/;
      site.folder = nextRelease();
      const assets = assetsIn(site.folder);
      writeFileSync(`${site.folder}/${assets}/ninefold-app_bg.wasm`, "broken");
      await page.goto("./");
      await isControlled(page);
      await app.expectText("could not be loaded");
      // A release that arrives within a second of the failure is taken unasked.
      await page.waitForTimeout(2000);
      site.folder = DIST;
      await reload(app);
      await expect(page.getByRole("navigation")).toBeVisible();
      await expect(page.locator("html")).not.toHaveAttribute("data-assets", assets);
    });
  }

  test("an update leaves a tab with unsaved work alone, and working", async ({ app, page, context, site }) => {
    await app.open(`#p=${PUZZLE}`);
    await isControlled(page);
    const other = new App(await context.newPage());
    await other.open("help/");
    await app.fillStorage();
    await app.press("f", "4");
    await app.expectText("Not saving");
    site.folder = nextRelease();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await Promise.all([other.page.waitForEvent("load"), other.click("Update")]);
    await app.expectDigits(WITH_4);
    await expect(app.button("Update")).toBeHidden();
    await page.getByRole("link", { name: "Solve", exact: true }).click();
    await app.field("Open a file").setInputFiles(PHOTO);
    await app.expectText("Read from your picture");
  });

  test("stored pages keep the host's headers", async ({ app, page, site }) => {
    site.headers = { "content-security-policy": "frame-ancestors 'none'", vary: "Accept" };
    await app.open();
    await isControlled(page);
    site.close();
    const response = await page.reload();
    expect(response.headers()["content-security-policy"]).toBe("frame-ancestors 'none'");
  });

  test("what scripts/serve builds leaves no service worker, and removes one that is there", async ({
    app,
    page,
    site,
  }) => {
    const count = () => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
    await app.open();
    await isControlled(page);
    site.folder = SERVED;
    await Promise.all([
      page.waitForEvent("load"),
      page.evaluate(() => void navigator.serviceWorker.ready.then((own) => own.update())),
    ]);
    await app.open();
    await expect(page.locator("html")).toHaveAttribute("data-build", "local");
    expect([await count(), await page.evaluate(() => caches.keys())]).toEqual([0, []]);
  });

  test("the manifest and its icons are fit to install", async ({ app, page, request }) => {
    await app.open();
    const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const png = await (await request.get(src)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
  });
});

test("the policy stops inline scripts and requests to other origins", async ({ page, site }) => {
  await page.goto(site.url);
  const blocked = await page.evaluate(
    async (elsewhere) => {
      const directives = [];
      addEventListener("securitypolicyviolation", (event) => directives.push(event.effectiveDirective));
      document.head.append(Object.assign(document.createElement("script"), { textContent: "0" }));
      await fetch(elsewhere).catch(() => new Promise((later) => setTimeout(later, 200)));
      return directives;
    },
    site.url.replace("127.0.0.1", "localhost"),
  );
  expect(blocked).toEqual(["script-src-elem", "connect-src"]);
});

for (const locale of LANGUAGES) {
  test.describe(() => {
    test.use({ locale });
    test(
      `in ${locale}, Play starts with no other language, part, worker or font`,
      { tag: "@release" },
      async ({ app, page, site }) => {
        const paths = [];
        page.context().on("request", (request) => paths.push(new URL(request.url()).pathname));
        site.broken = /worker|split_|chunk_/;
        await app.open();
        await app.press("f");
        await expect(page.locator("[role=gridcell] .notes").first()).toBeVisible();
        const isSpare = (path) =>
          /ttf|print-worker/.test(path) || (/\.words/.test(path) && !path.includes(`/${locale}.`));
        expect(paths.filter(isSpare)).toEqual([]);
      },
    );
  });
}

test.describe("a first visit", { tag: "@release" }, () => {
  test.use({ serviceWorkers: "allow" });

  test("fetches the other pages, and stores the release, only once it is idle", async ({ app, page }) => {
    const paths = [];
    page.context().on("request", (request) => paths.push(request.url()));
    await page.addInitScript(() => {
      window.waiting = [];
      window.requestIdleCallback = (idle) => window.waiting.push(idle);
    });
    await app.open();
    await page.waitForFunction(() => window.waiting.length === 2);
    expect(paths.join().match(/split_\w+|sw\.js/g)).toEqual(["split_dialogs"]);
    await page.evaluate(() => window.waiting.forEach((idle) => idle()));
    await isControlled(page);
    await expect.poll(() => paths.join()).toContain("split_print");
  });
});

test(
  "the site and the archive carry the notices of the crates inside them",
  { tag: "@release" },
  async ({ request }) => {
    const notices = await (await request.get("licences.txt")).text();
    const flags = "tree --locked -p ninefold-app -p ninefold-worker --target wasm32-unknown-unknown --prefix none";
    const tree = execFileSync("cargo", [...flags.split(" "), "--edges", "normal,no-proc-macro"], { cwd: PROJECT });
    const crates = [...tree.toString().matchAll(/^(?!ninefold)(\S+) v(\S+)/gm)].map(
      (match) => `\n${match[1]} ${match[2]} (`,
    );
    expect(crates.length).toBeGreaterThan(50);
    expect(crates.filter((name) => !notices.includes(name))).toEqual([]);
    expect(notices).toMatch(/SIL OPEN FONT LICENSE[^]*Permission is hereby granted/);
    const archive = `${PROJECT}/release/${readdirSync(`${PROJECT}/release`)[0]}`;
    expect(execFileSync("tar", ["-tzf", archive]).toString()).toContain("/licences.txt");
  },
);

test("the styles keep to what the oldest browsers understand", { tag: "@release" }, () => {
  const css = readFileSync(`${DIST}/${assetsIn(DIST)}/style.css`, "utf8");
  expect(css).toContain("-webkit-print-color-adjust: exact");
  expect(css.match(/text-decoration: [^;}]* [^;}]*/g)).toBeNull();
});
