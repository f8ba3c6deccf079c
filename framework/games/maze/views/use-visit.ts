import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Live, Setup } from "../../../play/protocol.ts";
import { useWindowEvent } from "../../../web/hooks.ts";
import { type Gate, roomAt, type Scene } from "../world/scene.ts";
import { isHall } from "./decor.ts";
import { Engine } from "./engine.ts";
import { restore, save } from "./saved.ts";
import { Visit, type VisitEvents } from "./visit.ts";

/** What the HUD says about where the player is. */
export interface Surroundings {
  atHand?: Gate;
  /** The name of the place. */
  place: string;
  isHoldingDoor: boolean;
  hasMoved: boolean;
}

const SAVE_EVERY_MS = 1000;

/** Starts the game's engine, keeps it in step with the server, and saves the player's place. */
export function useVisit(setup: Setup<Scene>, live: Live, events: VisitEvents): [Engine, Surroundings] {
  const { course, scene } = setup;
  const [surroundings, setSurroundings] = useState<Surroundings>({
    place: "",
    isHoldingDoor: false,
    hasMoved: false,
  });
  const latest = useRef(events);
  latest.current = events;

  const engine = useMemo(() => {
    const saved = restore(course, scene);
    const visit = new Visit(scene, saved, {
      onReward: (door) => latest.current.onReward(door),
      onExit: () => latest.current.onExit(),
    });
    const made: Engine = new Engine(visit, live.settings, () => {
      const { pose, isHoldingDoor } = visit;
      const atHand = visit.gateAtHand(!made.fromAbove);
      const room = roomAt(scene, pose);
      const place = room ? (room.sign ?? "Room") : isHall(scene, pose) ? "Hall" : "Corridor";
      const now = { atHand, place, isHoldingDoor, hasMoved: pose !== saved.pose };
      const names = Object.keys(now) as (keyof Surroundings)[];
      setSurroundings((before) => (names.every((name) => before[name] === now[name]) ? before : now));
      // For tests and scripts that play the game.
      document.body.dataset.pose = JSON.stringify(pose);
    });
    return made;
  }, [course, scene]);

  const saveVisit = (): void =>
    save(course, { pose: engine.visit.pose, collected: [...engine.visit.collected] });
  useWindowEvent("pagehide", saveVisit);

  useLayoutEffect(() => {
    const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
    lessMotion.onchange = () => {
      engine.visit.calm = lessMotion.matches;
    };
    engine.visit.calm = lessMotion.matches;
    engine.start();
    const saving = setInterval(() => document.hidden || saveVisit(), SAVE_EVERY_MS);
    return () => {
      clearInterval(saving);
      engine.stop();
    };
  }, [engine]);

  useLayoutEffect(() => {
    const passed = live.report?.tasks.filter((task) => task.status === "passed") ?? [];
    engine.visit.setProgress({
      passed: new Set(passed.map((task) => task.id)),
      complete: live.report?.complete ?? false,
    });
    engine.settings = live.settings;
    engine.redraw();
  }, [engine, live]);

  return [engine, surroundings];
}
