import { recall, remember } from "../../../web/storage.ts";
import { type Scene, tileAt } from "../world/scene.ts";
import { type Pose, startPose } from "../world/walk.ts";

/** What survives a reload. */
export interface Saved {
  pose: Pose;
  collected: string[];
}

/** Adds to the saved rewards, which another tab may have won. Without a `pose`, the saved place stays. */
export function save(course: string, scene: Scene, change: Partial<Saved>): void {
  const saved = restore(course, scene);
  const collected = [...new Set([...saved.collected, ...(change.collected ?? [])])];
  if (change.pose || collected.length > saved.collected.length)
    remember(`${course}:maze`, { pose: change.pose ?? saved.pose, collected });
}

/** Starts afresh where the saved place makes no sense, as when the teacher has redrawn the map. */
export function restore(course: string, scene: Scene): Saved {
  const { pose, collected } = (recall(`${course}:maze`) ?? {}) as Partial<Saved>;
  const isSound =
    pose &&
    [pose.x, pose.y, pose.heading, pose.pitch].every(Number.isFinite) &&
    ["floor", "gate"].includes(tileAt(scene, pose));
  return { pose: isSound ? pose : startPose(scene), collected: Array.isArray(collected) ? collected : [] };
}
