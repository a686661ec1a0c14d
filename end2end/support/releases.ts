import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { test } from "@playwright/test";
import { DIST } from "./server.ts";

/** The name of a site's hashed folder. */
export function assetsIn(site: string): string {
  return readdirSync(site).find((name) => name.startsWith("app-")) ?? "";
}

/** A later release: the same site with other WebAssembly, and so with another folder for its files. */
export function nextRelease(): string {
  const [site, old, next] = [test.info().outputPath("next-release"), assetsIn(DIST), "app-000000000000"];
  cpSync(DIST, site, { recursive: true });
  renameSync(`${site}/${old}`, `${site}/${next}`);
  for (const file of readdirSync(site, { recursive: true, encoding: "utf8" })) {
    const path = `${site}/${file}`;
    if (/\.html$|^sw\.js$/.test(file)) writeFileSync(path, readFileSync(path, "utf8").replaceAll(old, next));
    // An empty section named "n".
    if (file.endsWith(".wasm")) appendFileSync(path, Buffer.from([0, 2, 1, 110]));
  }
  return site;
}
