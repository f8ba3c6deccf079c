import { spawn } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import type { Page } from "playwright-core";
import { type Gate, indexAt, type Scene, tileAt } from "../games/maze/world/scene.ts";
import { PLAYER_RADIUS, type Pose } from "../games/maze/world/walk.ts";
import {
  cellOf,
  centreOf,
  DIRECTIONS,
  type Direction,
  isSamePoint,
  type Point,
  toward,
} from "../games/shared/grid.ts";

interface Game {
  url: string;
  /** All that it has printed so far. */
  output(): string;
  stop(): Promise<void>;
}

/** Runs the built `play` command in `cwd`, and waits for its address. */
export async function startPlay(cwd: string, args = ["--port", "0", "--no-open"], env = {}): Promise<Game> {
  const child = spawn(process.execPath, ["lib/mazegrade.mjs", "play", ...args], {
    cwd,
    env: { ...process.env, ...env },
  });
  const closed = once(child, "close");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += stripVTControlCharacters(String(chunk));
        const address = /http:\/\/[\d.:]+\//.exec(output);
        if (address) resolve(address[0]);
      });
    }
    closed.then(([status]) => reject(new Error(`play ended with status ${status}: ${output}`)));
  });
  const stop = async (): Promise<void> => {
    child.kill();
    await closed;
  };
  return { url, output: () => output, stop };
}

const COMPASS_KEYS: Record<Direction, string> = { north: "KeyW", east: "KeyD", south: "KeyS", west: "KeyA" };

/** Plays with real key presses, and waits on what the page shows, never on time. */
export class Player {
  constructor(readonly page: Page) {}

  async enter(url: string): Promise<void> {
    await this.page.goto(url);
    await this.page.locator("body[data-pose]").waitFor({ state: "attached" });
    await this.page.getByText(/\d+ of \d+ doors open/).waitFor();
  }

  /** Where the next frame puts the player. */
  pose(): Promise<Pose> {
    return this.page.evaluate(
      "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))).then(() => JSON.parse(document.body.dataset.pose))",
    );
  }

  /** Holds a key down until `condition`, which is code that may use `x`, `y` and `heading`, is true. */
  async hold(key: string, condition: string): Promise<void> {
    await this.page.keyboard.down(key);
    const test = await this.page.evaluateHandle(`({ x, y, heading }) => ${condition}`);
    await this.page.waitForFunction((holds: any) => holds(JSON.parse(document.body.dataset.pose!)), test);
    await this.page.keyboard.up(key);
  }

  /** Walks at a gate until the player leans on it, which only a shut one allows. */
  bumpInto(gate: Gate, key = "KeyW"): Promise<void> {
    const contact = toward(centreOf(gate), gate.front, 0.5 + PLAYER_RADIUS);
    const axis = axisOf(gate.front);
    return this.hold(key, `Math.abs(${axis} - ${contact[axis]}) < 1e-9`);
  }

  /** Holds a key until the player has passed a point, going in a direction. */
  pass(point: Point, direction: Direction, key = "KeyW"): Promise<void> {
    const axis = axisOf(direction);
    return this.hold(
      key,
      `${axis} ${direction === "east" || direction === "south" ? ">" : "<"} ${point[axis]}`,
    );
  }

  /** Finds the way to a square, in the view from above. It plans again after each stretch, in case it overshot. */
  async walkTo(scene: Scene, goal: Point): Promise<void> {
    const distances = distancesTo(scene, goal);
    const distanceAt = (cell: Point): number => distances.get(indexAt(scene, cell)) ?? Infinity;
    for (let pose = await this.pose(); !isSamePoint(cellOf(pose), goal); pose = await this.pose()) {
      let end = cellOf(pose);
      const way = DIRECTIONS.reduce((best, next) =>
        distanceAt(toward(end, next)) < distanceAt(toward(end, best)) ? next : best,
      );
      if (distanceAt(toward(end, way)) === Infinity)
        throw new Error(`No way leads on from ${end.x}, ${end.y}.`);
      const across = axisOf(way) === "x" ? "y" : "x";
      const drift = pose[across] - centreOf(end)[across];
      if (Math.abs(drift) > 0.3) {
        await this.page.keyboard.press(
          COMPASS_KEYS[across === "x" ? (drift > 0 ? "west" : "east") : drift > 0 ? "north" : "south"],
        );
        continue;
      }
      while (distanceAt(toward(end, way)) < distanceAt(end)) end = toward(end, way);
      await this.pass(toward(centreOf(end), way, -0.2), way, COMPASS_KEYS[way]);
    }
  }

  /** Presses Tab until a button has the focus, then Enter. */
  async tabTo(name: string): Promise<void> {
    const focused = this.page.getByRole("button", { name, exact: true }).and(this.page.locator(":focus"));
    for (let presses = 0; (await focused.count()) === 0; presses++) {
      if (presses > 60) throw new Error(`Tab never reaches "${name}".`);
      await this.page.keyboard.press("Tab");
    }
    await this.page.keyboard.press("Enter");
  }

  /** The numbers of the doors that the progress display calls open. */
  async openDoors(): Promise<number[]> {
    return (await this.page.locator('.progress button[aria-label$=". Open"]').allTextContents()).map(Number);
  }
}

function axisOf(direction: Direction): "x" | "y" {
  return direction === "east" || direction === "west" ? "x" : "y";
}

function distancesTo(scene: Scene, goal: Point): Map<number, number> {
  const distances = new Map([[indexAt(scene, goal), 0]]);
  const queue = [goal];
  for (const cell of queue) {
    for (const next of DIRECTIONS.map((direction) => toward(cell, direction))) {
      const isFree = tileAt(scene, next) === "floor" && !scene.props.some((prop) => isSamePoint(prop, next));
      if (!isFree || distances.has(indexAt(scene, next))) continue;
      distances.set(indexAt(scene, next), distances.get(indexAt(scene, cell))! + 1);
      queue.push(next);
    }
  }
  return distances;
}
