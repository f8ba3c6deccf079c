import { spawn } from "node:child_process";

const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** Asks the system to show a page, and calls `onFailure` if it will not. */
export function openBrowser(url: string, onFailure: () => void): void {
  const [command, ...args] = OPENERS[process.platform] ?? [
    process.env.WSL_DISTRO_NAME ? "explorer.exe" : "xdg-open",
  ];
  // Detached, so that Ctrl+C here does not close a browser that this started.
  const child = spawn(command, [...args, url], { stdio: "ignore", detached: true });
  child.on("error", onFailure);
  // Explorer reports failure even when it has opened the page.
  child.on("exit", (status) => status && command !== "explorer.exe" && onFailure());
  child.unref();
}
