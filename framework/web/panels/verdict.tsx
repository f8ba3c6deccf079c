import type { JSX } from "preact";
import { hasCase } from "../../report/example.ts";
import type { CheckReport, Problem, TaskReport } from "../../report/report.ts";
import { Icon, type IconName } from "../icon.tsx";
import { points } from "../status.tsx";
import { NoteView, OutputView, ProblemView } from "./problem-view.tsx";

const CHECKS: Record<CheckReport["status"], { icon: IconName; words: string }> = {
  passed: { icon: "tick", words: "Passed" },
  failed: { icon: "cross", words: "Failed" },
  "not-run": { icon: "dash", words: "Not run" },
};

const HEADINGS: Partial<Record<TaskReport["status"], string>> = {
  "not-started": "Start here",
  passed: "It passes the checks, but went wrong in the game",
};

/** What the grader made of a task: the first thing to fix, the checks, the warnings and what was printed. */
export function Verdict({
  report,
  onLoad,
}: {
  report: TaskReport;
  onLoad(problem: Problem): void;
}): JSX.Element {
  const { problem, checks, warnings, output, status } = report;
  return (
    <>
      {problem && (
        <section class="problem" data-status={status}>
          <h3>{HEADINGS[status] ?? (hasCase(problem) ? "First failing case" : "Fix this first")}</h3>
          <ProblemView problem={problem} />
          {hasCase(problem) && (
            <button type="button" class="primary" onClick={() => onLoad(problem)}>
              <Icon name="load" />
              Load this case
            </button>
          )}
        </section>
      )}
      <section>
        <h3>Checks</h3>
        <ul class="checks">
          {checks.map((check) => (
            <li key={check.name} data-status={check.status}>
              <Icon name={CHECKS[check.status].icon} />
              <span class="unseen">{CHECKS[check.status].words}:</span>
              <span>{check.name}</span>
              <span class="score">{points(check)}</span>
            </li>
          ))}
        </ul>
      </section>
      {warnings.length > 0 && (
        <section class="warnings">
          <h3>Worth fixing</h3>
          {warnings.map((note, index) => (
            <NoteView key={index} note={note} />
          ))}
        </section>
      )}
      {output && <OutputView output={output} />}
    </>
  );
}
