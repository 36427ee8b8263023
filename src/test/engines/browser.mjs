// node browser.mjs pixi|phaser GAME LIST: runs that game's script in Chromium, which can reach only this script's server.
// The server gives out the files of the current folder, and stores the answers there.
import { spawn } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

const [engine, game, list] = process.argv.slice(2);
const here = path.dirname(fileURLToPath(import.meta.url));
const library = { pixi: "pixi.js/dist/pixi.min.js", phaser: "phaser/dist/phaser.min.js" }[engine];
const fixedFiles = {
  "/engine.js": path.join(here, "node_modules", library),
  "/game.js": path.join(here, game),
  "/labels.js": path.join(here, "labels.js"),
  "/labels.tsv": list,
};
const page = `<!doctype html><meta charset="utf-8"><body>
  <script src="engine.js"></script><script src="game.js"></script><script src="labels.js"></script>`;

const server = http.createServer((request, response) => {
  const name = new URL(request.url, "http://127.0.0.1").pathname;
  if (name === "/") {
    response.setHeader("Content-Type", "text/html").end(page);
  } else if (name === "/print") {
    request.on("data", (text) => process.stdout.write(text)).on("end", () => response.end());
  } else if (name === "/exit") {
    browser.kill();
  } else if (request.method === "PUT") {
    request.pipe(fs.createWriteStream(path.basename(name))).on("close", () => response.end());
  } else {
    const file = fixedFiles[name] ?? path.join(".", path.normalize(decoded(name)));
    fs.readFile(file, (error, bytes) => response.writeHead(error ? 404 : 200).end(bytes));
  }
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));

function decoded(name) {
  try {
    return decodeURIComponent(name);
  } catch {
    return "/malformed";
  }
}

const profile = fs.mkdtempSync(path.join(os.tmpdir(), "chromium-"));
const browser = spawn(
  "chromium",
  [
    "--headless",
    "--remote-debugging-pipe", // Without a debugger, a headless Chromium may end once the page has loaded.
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--no-first-run",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    `--user-data-dir=${profile}`,
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    `http://127.0.0.1:${server.address().port}/`,
  ],
  { stdio: ["ignore", "ignore", "inherit", "pipe", "pipe"], env: { ...process.env, TMPDIR: profile } },
);
browser.on("close", () => fs.rm(profile, { recursive: true, maxRetries: 5 }, () => process.exit()));
