import type { JSX } from "preact";
import { Icon } from "../../../web/icon.tsx";
import type { Door } from "../world/scene.ts";

export function Rewards({
  doors,
  collected,
}: {
  doors: readonly Door[];
  collected: ReadonlySet<string>;
}): JSX.Element {
  return (
    <ul class="rewards" aria-label={`${collected.size} of ${doors.length} rewards found`}>
      {doors.map(({ taskId, reward, colour }) => (
        <li key={taskId} style={{ "--door": colour }} data-found={collected.has(taskId)}>
          <Icon name={reward.kind} />
          <span class="unseen">{`${reward.kind}: ${collected.has(taskId) ? "found" : "not found"}`}</span>
        </li>
      ))}
    </ul>
  );
}
