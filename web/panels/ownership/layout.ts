import { Graph, layout } from "@dagrejs/dagre";
import type { OwnershipEdge, OwnershipGraph, OwnershipNode } from "../../engine/types.ts";

interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its centre. */
export interface PlacedNode extends Point {
  node: OwnershipNode;
  width: number;
  height: number;
}

export interface PlacedEdge {
  edge: OwnershipEdge;
  path: string;
  /** The transform that puts an arrowhead at the end of the path. */
  tip: string;
  label: Point & { text: string };
}

export interface Drawing {
  width: number;
  height: number;
  nodes: PlacedNode[];
  edges: PlacedEdge[];
}

const characterWidth = 7.3;
const textWidth = (text: string) => text.length * characterWidth;

/** An object that has no name goes by its class, with its address underneath. */
export function captionOf({ label, object }: OwnershipNode): { title: string; address: string | null } {
  const isNameless = object?.object && object.address && label.includes(object.address);
  return isNameless
    ? { title: object.object?.className ?? label, address: object.address }
    : { title: label, address: null };
}

/** A smooth curve from the first point to the last, which the others pull towards themselves. */
function curve([start, ...rest]: Point[]): string {
  const segments = rest.map((point, index) => {
    const next = rest[index + 1];
    if (!next) return `L${point.x} ${point.y}`;
    return `Q${point.x} ${point.y} ${(point.x + next.x) / 2} ${(point.y + next.y) / 2}`;
  });
  return `M${start?.x} ${start?.y}${segments.join("")}`;
}

function arrowTip(points: Point[]): string {
  const [from, to] = points.slice(-2);
  if (!from || !to) return "";
  return `translate(${to.x} ${to.y}) rotate(${(Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI})`;
}

/** All that decides where things go. */
function shapeOf({ rows, edges }: OwnershipGraph) {
  const boxes = rows.map((node) => {
    const { title, address } = captionOf(node);
    const widest = Math.max(textWidth(title), 0.8 * textWidth(address ?? node.object?.object?.className ?? "") + 24);
    return { width: Math.min(Math.max(widest + 18, 76), 190), height: 38 };
  });
  const indexOf = (id: string) => String(rows.findIndex((node) => node.id === id));
  const arrows = edges.map(({ from, to, kind, label }) => ({
    from: indexOf(from),
    to: indexOf(to),
    text: kind === "variable" ? "" : label,
  }));
  return { boxes, arrows };
}

function arrange({ boxes, arrows }: ReturnType<typeof shapeOf>) {
  const size = { rankdir: "LR", nodesep: 10, edgesep: 6, ranksep: 34, marginx: 4, marginy: 10, width: 0, height: 0 };
  const graph = new Graph({ multigraph: true }).setGraph(size);
  // dagre writes its results into these objects.
  const places = boxes.map((box) => ({ ...box, x: 0, y: 0 }));
  for (const [index, place] of places.entries()) graph.setNode(String(index), place);
  const routes = arrows.map(({ from, to, text }, index) => {
    if (!graph.hasNode(from) || !graph.hasNode(to)) return null;
    const route = { text, x: 0, y: 0, width: textWidth(text), height: 14, labelpos: "c", points: [] as Point[] };
    graph.setEdge(from, to, route, String(index));
    return route;
  });
  layout(graph);
  return { width: size.width, height: size.height, places, routes };
}

/** Arranging is slow, and most steps and edits leave the shape as it was, so the last arrangement is kept. */
export class GraphLayout {
  #last: { key: string; arrangement: ReturnType<typeof arrange> } | undefined;

  draw(graph: OwnershipGraph): Drawing {
    const shape = shapeOf(graph);
    const key = JSON.stringify(shape);
    if (this.#last?.key !== key) this.#last = { key, arrangement: arrange(shape) };
    const { width, height, places, routes } = this.#last.arrangement;
    const nodes = graph.rows.flatMap((node, index) => (places[index] ? { ...places[index], node } : []));
    const edges = graph.edges.flatMap((edge, index) => {
      const route = routes[index];
      return route ? { edge, path: curve(route.points), tip: arrowTip(route.points), label: route } : [];
    });
    return { width, height, nodes, edges };
  }
}
