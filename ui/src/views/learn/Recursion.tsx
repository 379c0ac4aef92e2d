import { Redo } from "lucide-preact";
import type { JSX } from "preact";
import { discColour } from "../../board/colour";
import {
  type CallState,
  type Line,
  type Plan,
  type StackFrame,
  study,
  type TreeNode,
  type Working,
} from "../../host";
import { t } from "../../text/learn";
import { callAloud, callAsCode, callDoing } from "../../text/lesson";
import { Button } from "../parts/Button";
import { Choice } from "../parts/Choice";

const STATES: CallState[] = ["finished", "running", "waiting"];
const [WIDTH, ROW] = [300, 26];

/** The step that each line of a listing performs. */
const STEPS: Record<Plan, (Line | null)[]> = {
  classic: ["enter", null, "lone", "clear", "cross", "restack"],
  restricted: [
    "enter",
    null,
    "clear",
    "cross",
    "restack",
    null,
    "aside",
    "halfway",
    "back",
    "onward",
    "finish",
  ],
  frameStewart: [
    "enter",
    "lone",
    null,
    "park",
    "carry",
    "fetch",
    "enter",
    "lone",
    "clear",
    "cross",
    "restack",
  ],
};

function Code({ plan, stack }: { plan: Plan; stack: StackFrame[] }): JSX.Element {
  const listing = t("code-listing", { plan }).split("\n");
  const place = (call: StackFrame): number | undefined => {
    // The restricted listing has no separate base case; Frame–Stewart's has one in each procedure.
    const line = plan === "restricted" && call.line === "lone" ? "cross" : call.line;
    const matches = STEPS[plan].flatMap((each, index) => (each === line ? index : []));
    return call.top === 1 ? matches[0] : matches.at(-1);
  };
  // On entering a call, the line that made it is the news.
  const current = stack.findLast(({ line }) => line !== "enter") ?? stack[0];
  const lit = current && place(current);
  return (
    <ol class="code" aria-label={t("code-title", { plan })}>
      {listing.map((code, index) => (
        <li key={`${index} ${code}`} aria-current={index === lit}>
          {code}
          {index === lit && <span class="unseen">{t("code-current-line")}</span>}
        </li>
      ))}
    </ol>
  );
}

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

function Tree({ root }: { root: TreeNode }): JSX.Element {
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
            style={{ "--colour": discColour(node.disc) }}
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

type Props = { working: Extract<Working, { type: "recursive" }>; byCall: boolean };

export function Recursion({ working: { plan, stack, tree }, byCall }: Props): JSX.Element {
  return (
    <>
      <Code plan={plan} stack={stack} />
      <div class="stepping">
        <Choice
          legend={t("lesson-step-by")}
          label={(by) => t("lesson-step-by-option", { by })}
          options={["move", "call"]}
          value={byCall ? "call" : "move"}
          onChange={(by) => study({ type: "byCall", on: by === "call" })}
        />
        <Button
          icon={Redo}
          label={t("lesson-skip-call")}
          onPress={() => study({ type: "skipCall" })}
        />
      </div>
      <div>
        <h3>{t("tree-title")}</h3>
        <Tree root={tree} />
      </div>
      <div>
        <h3>{t("stack-title")}</h3>
        <ol class="stack">
          {stack.map((call, depth) => (
            <li key={depth} style={{ "--depth": Math.min(depth, 6) }}>
              <span class="unseen">{callAloud(call)}</span>
              <span aria-hidden>{callAsCode(call, plan)}</span> <small>{callDoing(call)}</small>
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}
