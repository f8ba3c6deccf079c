import { recall, remember } from "../../../web/storage.ts";
import { type Scene, tileAt } from "../world/scene.ts";
import { type Pose, startPose } from "../world/walk.ts";

/** What survives a reload. */
export interface Saved {
  pose: Pose;
  collected: string[];
}

export function save(course: string, saved: Saved): void {
  remember(`${course}:maze`, saved);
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
