import { expect, test } from "vitest";
import { GraphLayout } from "../../../web/panels/ownership/layout.ts";

const node = (id) => ({ id, kind: "object", label: id, object: null });
const graphOf = (ids, ...pairs) => ({
  rows: ids.map(node),
  edges: pairs.map(([from, to]) => ({ from, to, kind: "ivar", label: "_next" })),
});
const leftToRight = ({ nodes }) => nodes.toSorted((a, b) => a.x - b.x).map(({ node }) => node.id);

test("a graph of the same shape is drawn with its own objects, and another shape is arranged anew", () => {
  const layout = new GraphLayout();
  expect(leftToRight(layout.draw(graphOf(["a", "b"], ["a", "b"])))).toEqual(["a", "b"]);
  expect(leftToRight(layout.draw(graphOf(["c", "d"], ["c", "d"])))).toEqual(["c", "d"]);
  expect(leftToRight(layout.draw(graphOf(["c", "d"], ["d", "c"])))).toEqual(["d", "c"]);
});

test("an edge to an object on another page is left out", () => {
  const { edges } = new GraphLayout().draw(graphOf(["a", "b"], ["a", "elsewhere"], ["a", "b"]));
  expect(edges.map(({ edge }) => edge.to)).toEqual(["b"]);
});
