import { readFileSync } from "node:fs";
import { Fault } from "../base/fault.ts";
import { libPath } from "../platform/node/lib-path.ts";
import { type Handler, send } from "./http.ts";

const ASSETS = [
  { path: "/", file: "index.html", type: "text/html" },
  { path: "/game.js", file: "game.js", type: "text/javascript" },
  { path: "/game.css", file: "game.css", type: "text/css" },
  { path: "/icon.svg", file: "icon.svg", type: "image/svg+xml" },
];

export function assetRoutes(): [string, Handler][] {
  return ASSETS.map(({ path, file, type }) => {
    const body = readAsset(libPath("web", file));
    return [`GET ${path}`, (_, response) => send(response, type, body)];
  });
}

function readAsset(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch {
    throw new Fault(
      "This part of the game is missing. Unzip the assignment again, and copy its lib folder here.",
      { file },
    );
  }
}
