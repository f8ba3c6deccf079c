import type { Files } from "../../analysis/files.ts";
import { count } from "../../base/words.ts";
import { type Report, type RowReport, STATUS_WORDS, type TaskReport } from "../../report/report.ts";
import type { Assessment } from "../assess.ts";
import type { Grade } from "../grade.ts";
import { type Content, type Html, html, page } from "./html.ts";
import { notesHtml, problemHtml, toneOf } from "./problem.ts";

const MAX_LISTED_LINES = 3000;
const CHECK_MARKS = { passed: ["✔", "good"], failed: ["✘", "bad"], "not-run": ["○", "muted"] } as const;

/** The report of `grade --format json`, with the student and the late policy added. `score` is the final one. */
export function studentJson(outline: Report, grade: Grade, { report }: Assessment): string {
  const { student, name, raw = null, daysLate = null, penalty = null, score = null } = grade;
  const graded = report ?? { ...outline, tasks: [], rubric: undefined };
  const feedback = { student, name, ...graded, raw, daysLate, penalty, score, notes: notesFor(grade) };
  return `${JSON.stringify(feedback, null, 2)}\n`;
}

export function studentPage(
  outline: Report,
  grade: Grade,
  { report, files }: Assessment,
  given: Files,
): string {
  const { student, name, score, isPending } = grade;
  const total =
    score === undefined
      ? "Not graded yet"
      : html`${score} <small>of ${outline.maxScore}${isPending && " so far"}</small>`;
  return page(
    `${name || student}: ${outline.title}`,
    "student",
    html`
    <header>
      <div><h1>${name || student}</h1><p class="muted">${outline.title}${name && ` · ${student}`}</p></div>
      <p class="total">${total}</p>
    </header>
    ${notesFor(grade).map((text) => html`<p class="notice">${text}</p>`)}
    ${report && [scoreTable(report, grade), html`<h2>Task by task</h2>`, report.tasks.map(taskCard), listings(report, files, given)]}`,
  );
}

/** Without those that are the teacher's business, or that a door's own card says better. */
function notesFor({ notes }: Grade): string[] {
  return notes.filter(({ isForTeacher }) => !isForTeacher).map(({ text }) => text);
}

function pointsOf({ status, score, maxScore }: TaskReport): string {
  return `${status === "grader-error" ? "?" : score} / ${maxScore}`;
}

function scoreTable({ tasks, rubric }: Report, { raw, daysLate, penalty, score }: Grade): Content {
  const line = (label: Content, remark: Content, points: Content, kind = ""): Html =>
    html`<tr class="${kind}"><th scope="row">${label}</th><td>${remark}</td><td class="number">${points}</td></tr>`;
  const rowLine = ({ title, score, maxScore, kind, notes }: RowReport): Html => {
    const earned = score ?? (kind === "extra" ? 0 : "pending");
    return line(
      [title, notesHtml(notes)],
      kind === "extra" && "extra",
      kind === "penalty" ? score : `${earned} / ${maxScore}`,
    );
  };
  const taskLine = (task: TaskReport, index: number): Html => {
    const verdict = html`<span class="${toneOf(task.status)}">${STATUS_WORDS[task.status]}</span>`;
    return line(`${index + 1}. ${task.title}`, [verdict, task.extra && " (extra credit)"], pointsOf(task));
  };
  const late = penalty
    ? [
        line("Before the late penalty", "", raw),
        line("Late penalty", count(daysLate ?? 0, "day"), `−${penalty}`),
      ]
    : [];
  if (rubric && score === undefined) return [];
  return html`<h2>Score</h2>
    <table>${rubric ? rubric.map(rowLine) : tasks.map(taskLine)}${late}${score !== undefined && line("Score", "", score, "sum")}</table>`;
}

function taskCard(task: TaskReport, index: number): Html {
  const { title, status, checks, problem, warnings, output, extra } = task;
  const results = checks.map(({ name, status, score, maxScore }) => {
    const [mark, tone] = CHECK_MARKS[status];
    const points = status === "not-run" ? "not run" : `${score} / ${maxScore}`;
    return html`<li><span class="${tone}">${mark}</span> ${name} <span class="muted">(${points})</span></li>`;
  });
  const isUntried = status === "not-started" || status === "missing";
  return html`<section class="card">
    <header>
      <h3>${index + 1}. ${title}${extra && " (extra credit)"}</h3>
      <b class="${toneOf(status)}">${STATUS_WORDS[status]}, ${pointsOf(task)}</b>
    </header>
    ${status !== "passed" && checks.some((check) => check.status !== "not-run") && html`<ul class="checks">${results}</ul>`}
    ${problem && (status === "not-started" && !problem.hint ? html`<p>${task.file} has no work in it yet.</p>` : problemHtml(problem))}
    ${output?.text && !isUntried && html`<p class="muted">Your code printed:</p><pre class="block">${output.text}</pre>`}
    ${warnings.length > 0 && [html`<p class="warn">Worth fixing:</p>`, notesHtml(warnings)]}
  </section>`;
}

/** The files that the student wrote or changed, the tasks' own first, with the lines at fault marked. */
function listings({ tasks }: Report, files: Files, given: Files): Content {
  const paths = [...new Set([...tasks.map(({ file }) => file), ...Object.keys(files)])];
  const own = paths.filter((path) => files[path] !== undefined && files[path] !== given[path]);
  let room = MAX_LISTED_LINES;
  const listing = (path: string): Html => {
    const lines = (files[path] ?? "").trimEnd().split("\n");
    const shown = lines.slice(0, room).map((text, at) => {
      const isFault = tasks.some(({ problem }) => problem?.file === path && problem.line === at + 1);
      return html`<span data-line="${at + 1}"${isFault && html` class="fault"`}>${text}</span>`;
    });
    room -= shown.length;
    const cut = lines.length - shown.length;
    return html`<h3><code>${path}</code></h3>
      <pre class="listing">${shown}${cut > 0 && html`<span>... and ${count(cut, "more line")}</span>`}</pre>`;
  };
  return own.length > 0 && [html`<h2>Your code</h2>`, own.map(listing)];
}
