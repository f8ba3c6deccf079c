import type { Advice } from "../../../analysis/notes.ts";
import type { Findings, Watched } from "../../../analysis/rules.ts";
import type { Usage } from "../../../analysis/top-level/needs.ts";
import type { RulePart } from "../../../course/task.ts";
import type { Note, Problem } from "../../../report/report.ts";
import type { RunError } from "../../cases/observe.ts";
import { graderError } from "../../explain/grader-error.ts";
import { flagsOf, UNCHECKED } from "../../rule-flags.ts";
import type { Subject } from "../../subject.ts";

type WatchRun = { watched: Watched[] } | { runError?: RunError };

export interface RulesRun {
  /** By rule. One that was not applied is absent. */
  passed: Record<string, boolean>;
  /** What each broken rule found. */
  findings: Record<string, Advice[]>;
  flags: Note[];
  /** The first broken rule, or one that itself failed. */
  problem?: Problem;
}

/** @param checks whether each of the task's checks passed. */
export async function gradeRules(
  subject: Subject,
  checks: Readonly<Record<string, boolean>>,
  usage: Usage,
): Promise<RulesRun> {
  const run: RulesRun = { passed: {}, findings: {}, flags: [] };
  const works = subject.task.behaviour.every(({ name }) => checks[name]);
  // Rules that share a `watch` share its run.
  const watches = new Map<RulePart["watch"], WatchRun>();
  for (const rule of subject.task.rules) {
    const { name, needs } = rule;
    if (needs !== undefined && !checks[needs]) continue;
    try {
      const watched = watches.get(rule.watch) ?? (await watch(subject, rule));
      watches.set(rule.watch, watched);
      const found = await findingsOf(subject, rule, watched, works, usage);
      if (!found) continue;
      const [violation] = found.violations;
      run.passed[name] = !violation;
      if (violation) run.findings[name] = found.violations;
      if (violation) run.problem ??= { code: "broken-rule", ...violation, check: name };
      else run.flags.push(...flagsOf(name, found));
    } catch (error) {
      run.problem = graderError(subject, error, name);
    }
  }
  return run;
}

/** Nothing, if the rule has to watch code that does not work well enough to be watched. */
async function findingsOf(
  subject: Subject,
  rule: RulePart,
  run: WatchRun,
  works: boolean,
  usage: Usage,
): Promise<Findings | undefined> {
  const { workers, task, files, entry } = subject;
  if ("watched" in run)
    return (
      (await workers.analyse(
        "applyRule",
        files,
        entry,
        task.id,
        rule.name,
        run.watched,
        task.hasProgram ? undefined : usage,
      )) ?? UNCHECKED
    );
  const { runError } = run;
  if (runError?.kind === "grader-threw")
    throw Object.assign(new Error(runError.reason), { stack: runError.stack });
  const flag = {
    file: entry,
    message: "The code passes its checks, but stopped while the rule was watching it.",
  };
  return works ? { violations: [], flags: [flag] } : undefined;
}

async function watch({ workers, task, files, entry }: Subject, rule: RulePart): Promise<WatchRun> {
  if (!rule.watch) return { watched: [] };
  const build = await workers.analyse("link", files, entry, "invocations");
  if (!build || "error" in build) return {};
  const run = await workers.run(task, build.program, "watch", rule.name);
  return "unloadable" in run ? { runError: run.unloadable } : run;
}
