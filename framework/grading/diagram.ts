import { Fault } from "../base/fault.ts";
import type { Diagram } from "../report/diagram.ts";
import type { GradingJob } from "./kinds/kind.ts";
import { TOO_COMPLEX } from "./subject.ts";

const MOST_BOXES = 150;
const MOST_LINKS = 600;

export async function diagramOf({ workers, pack, submission }: GradingJob): Promise<Diagram> {
  const files = { ...pack.given, ...submission.files };
  const paths = Object.keys(files).filter((path) => /^src\/.*\.[jt]s$/.test(path));
  const isChanged = (path: string): boolean => files[path]?.replaceAll("\r", "") !== pack.given[path];
  // Before any work is done, the diagram shows what was handed out.
  const own = paths.some(isChanged) ? paths.filter(isChanged) : paths;
  const diagram = await workers.analyse(
    "diagram",
    files,
    own,
    paths.filter((path) => !own.includes(path)),
  );
  if (!diagram) throw new Fault(TOO_COMPLEX.message);
  if (diagram.boxes.length === 0)
    throw new Fault("There is nothing to draw yet. Write a class, an interface or a function in src/.");
  if (diagram.boxes.length > MOST_BOXES || diagram.links.length > MOST_LINKS)
    throw new Fault(
      `A diagram holds ${MOST_BOXES} boxes and ${MOST_LINKS} arrows, and this code needs more. Move what is not yours out of src/.`,
    );
  return diagram;
}
