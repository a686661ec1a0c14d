import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import sirv from "sirv";

export const PROJECT: string = resolve(import.meta.dirname, "../..");
export const DIST: string = join(PROJECT, "dist");
export const SERVED: string = join(PROJECT, "target/served");

export interface Site {
  /** The app's front page, with its final slash. */
  url: string;
  /** The folder being served. Changing it is a deployment. */
  folder: string;
  /** Paths that match are answered with an error. */
  broken?: RegExp;
  /** Sent with every file. */
  headers?: Record<string, string>;
  close(): void;
}

/** A plain static host on loopback, like GitHub Pages: no rewrites, and 404.html for the rest. */
export async function serve(folder: string = DIST, prefix: string = ""): Promise<Site> {
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "/", site.url).pathname;
    const file = path.slice(prefix.length);
    const notFound = (): void => {
      response.writeHead(404, { "content-type": "text/html" }).end(readFileSync(join(site.folder, "404.html")));
    };
    if (site.broken?.test(path)) return void response.writeHead(503).end();
    if (!path.startsWith(prefix)) return notFound();
    if (!file.endsWith("/") && existsSync(join(site.folder, file, "index.html"))) {
      return void response.writeHead(301, { location: `${path}/` }).end();
    }
    Object.entries(site.headers ?? {}).forEach(([name, value]) => response.setHeader(name, value));
    request.url = file;
    sirv(site.folder, { dev: true, gzip: true })(request, response, notFound);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const site: Site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}/`,
    folder,
    close: () => server.close().closeAllConnections(),
  };
  return site;
}
