import type { Finding, Invocation, Rule, Source } from "mazegrade";
import type * as Solution from "../../../solutions/patterns/src/orderableList.ts";
import type { EvensFirst } from "../fixtures.ts";
import { everyInvocation, labelTests, type Sample } from "./evidence.ts";
import { passesAFlag } from "./flags.ts";
import { calleeOf, callsLibrary } from "./lookup.ts";

type Code = typeof Solution & { EvensFirst: typeof EvensFirst };

/** What was done: to an ordering by itself, to a list that was given it, or to a list that was given none. */
interface Use {
  on: "ordering" | "list" | "new list";
  label: string;
}

const ORDERINGS = ["SortedOrder", "ReverseSortedOrder", "RandomOrder"] as const;

/** Rising, falling and mixed, so that no test of the numbers looks like a test of the ordering. */
const NUMBERS = [[5, 3, 9, 1, 7, 3], [1, 2, 4, 8], [8, 4, 2, 1], [2, 9], [9, 2], [6], []];

const PURPOSE =
  "Strategy lets anyone add an ordering without touching the list or the other orderings. Let each do its own work in arrange, and let the list call that on its current one.";

function* watch(code: Code): Generator<Use | undefined> {
  const use = (list: Solution.OrderableList, [first = 0, ...rest]: number[]): void => {
    list.addAll(rest);
    list.add(first);
    list.toString();
    list.get(0);
  };
  for (const numbers of NUMBERS) {
    use(new code.OrderableList(), numbers);
    yield { on: "new list", label: "" };
    for (const label of [...ORDERINGS, "EvensFirst"] as const) {
      const [ordering, list] = [new code[label](), new code.OrderableList()];
      list.addAll(numbers);
      yield undefined;
      ordering.arrange(numbers);
      yield label === "EvensFirst" ? undefined : { on: "ordering", label };
      list.order(ordering);
      use(list, numbers);
      yield { on: "list", label };
    }
  }
}

function inspect(source: Source): Finding[] {
  const samplesOn = (on: Use["on"]): Sample[] =>
    source.observations.flatMap(({ value, invocations }) =>
      (value as Use)?.on === on ? [{ ...(value as Use), invocations }] : [],
    );
  const [orderings, lists, newLists] = [samplesOn("ordering"), samplesOn("list"), samplesOn("new list")];
  const arranges = new Set(orderings.flatMap(({ invocations }) => invocations.map((one) => one.function)));
  const isOfList = ({ function: code, site }: Invocation): boolean =>
    !arranges.has(code) && !(site && /\barrange$/.test(calleeOf(site, source)?.getText() ?? ""));
  const ofList = [...lists, ...newLists].flatMap(({ invocations }) => everyInvocation(invocations, isOfList));
  const sort = ofList
    .flatMap(({ sites }) => sites)
    .find(
      (site) =>
        /\.(sort|toSorted)$/.test(calleeOf(site, source)?.getText() ?? "") && callsLibrary(site, source),
    );
  const shuffle = ofList.find(({ draws }) => draws > 0)?.function;
  const [unaided] = newLists
    .slice(0, 1)
    .filter(({ invocations }) => everyInvocation(invocations).every(isOfList));
  const findings: Finding[] = [
    ...labelTests(lists, isOfList).map((node) => ({
      node,
      message: "The list asks which kind of ordering it has.",
    })),
    ...[sort ?? shuffle ?? []].flat().map((node) => ({
      node,
      message: "The list puts the numbers in order itself here, which is the work of an ordering.",
    })),
    ...passesAFlag(orderings, "ordering", source),
  ];
  if (unaided && !sort) {
    const message = "A new list gets its numbers in order by itself: no ordering's arrange runs.";
    findings.push({ node: unaided.invocations.at(-3)?.function, message });
  }
  return findings.map((finding) => ({ ...finding, hint: PURPOSE }));
}

export const leavesOrderToOrderings: Rule<Code> = { watch, inspect };
