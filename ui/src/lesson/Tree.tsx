import type { JSX } from "preact";
import type { CallState, TreeNode } from "../host";
import { discColour } from "../parts/colour";
import { t } from "../text";
import "./Tree.css";

const STATES: CallState[] = ["finished", "running", "waiting"];
const [WIDTH, ROW] = [300, 26];

type Dot = { x: number; y: number; node: TreeNode; parent?: Dot };

/** Each call shares its width equally among the calls that it makes. */
function spread(node: TreeNode, left: number, width: number, parent?: Dot): Dot[] {
  const dot = { x: left + width / 2, y: parent ? parent.y + ROW : 10, node, parent };
  const share = width / node.calls.length;
  return [
    dot,
    ...node.calls.flatMap((call, index) => spread(call, left + index * share, share, dot)),
  ];
}

export function Tree({ root }: { root: TreeNode }): JSX.Element {
  const dots = spread(root, 0, WIDTH);
  const count = (state: CallState): number =>
    dots.filter(({ node }) => node.state === state).length;
  const height = Math.max(...dots.map(({ y }) => y)) + 10;
  return (
    <div class="tree">
      <svg
        viewBox={`0 0 ${WIDTH} ${height}`}
        role="img"
        aria-label={t("tree-name", {
          disc: root.disc,
          finished: count("finished"),
          running: count("running"),
          waiting: count("waiting"),
        })}
      >
        {dots.map(
          ({ x, y, node, parent }) =>
            parent && (
              <line
                key={`${x} ${y}`}
                class={node.state}
                x1={x}
                y1={y}
                x2={parent.x}
                y2={parent.y}
              />
            ),
        )}
        {dots.map(({ x, y, node }) => (
          <circle
            key={`${x} ${y}`}
            class={node.state}
            cx={x}
            cy={y}
            r={node.state === "running" ? 7 : 4.5}
            style={{ "--colour": node.disc > 0 ? discColour(node.disc) : "var(--muted)" }}
          />
        ))}
      </svg>
      <p aria-hidden>
        {STATES.map((state) => (
          <small key={state} class={state}>
            {t("tree-state", { state })}
          </small>
        ))}
      </p>
    </div>
  );
}
