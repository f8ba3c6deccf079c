import { afterEach, describe, expect, it, vi } from "vitest";
import { FancyString, Reverse, SubList } from "../src/decorators.ts";
import { OrderableList, RandomOrder, ReverseSortedOrder } from "../src/orderableList.ts";

function listOf(...values: number[]): OrderableList {
  const list = new OrderableList();
  list.addAll(values);
  return list;
}

afterEach(() => vi.restoreAllMocks());

describe("OrderableList", () => {
  it("starts sorted", () => {
    const list = listOf(10, 2);
    list.add(9);
    expect([list.toString(), list.size(), list.get(2), list.indexOf(9)]).toEqual(["2-9-10", 3, 10, 1]);
  });

  it.each([-1, 2])("has no position %i", (index) => {
    expect(() => listOf(1, 2).get(index)).toThrow(RangeError);
  });

  it("keeps to a new order", () => {
    const list = listOf(1, 3);
    list.order(new ReverseSortedOrder());
    expect(list.toString()).toBe("3-1");
    list.add(2);
    expect(list.toString()).toBe("3-2-1");
  });

  it("shuffles by Math.random", () => {
    vi.spyOn(Math, "random").mockReturnValue(0.5);
    expect(new RandomOrder().arrange([1, 2, 3, 4])).toEqual([3, 2, 4, 1]);
  });
});

describe("decorators", () => {
  it("pass changes down", () => {
    const view = new SubList(listOf(1));
    view.add(2);
    view.addAll([3, 4]);
    view.order(new ReverseSortedOrder());
    expect(view.toString()).toBe("4-3-2-1");
    expect(view.subList(1, 3)).toEqual([3, 2]);
  });

  it("stack", () => {
    const reverse = new Reverse(listOf(1, 1, 2));
    expect([reverse.toString(), reverse.indexOf(1)]).toEqual(["2-1-1", 1]);
    expect(new FancyString(reverse).toString()).toBe("(2, 1, 1)");
  });
});
