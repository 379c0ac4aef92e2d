import { t } from "../text";

export function basicRules(): string[] {
  return [t("help-rule-goal"), t("help-rule-one-disc"), t("help-rule-smaller")];
}

type Key = { cap: string; aloud: string };

const key = (cap: string, aloud = cap): Key => ({ cap, aloud });

export function shortcuts(): [keys: Key[], action: string][] {
  return [
    [[key("1"), key("2"), key("3"), key("4")], t("help-action-peg")],
    [
      [key("←", t("key-left")), key("→", t("key-right")), key(t("key-enter"))],
      t("help-action-choose"),
    ],
    [[key(t("key-escape"))], t("help-action-put-back")],
    [[key("H")], t("help-action-hint")],
    [[key("W")], t("help-action-why")],
    [[key("T")], t("help-action-nudge")],
    [[key("U"), key(t("key-with-shift", { key: "U" }))], t("help-action-undo")],
    [[key("N")], t("help-action-restart")],
    [[key("P")], t("help-action-auto-solve")],
    [[key(",", t("key-comma")), key(".", t("key-full-stop"))], t("help-action-step")],
    [[key("R")], t("help-action-board")],
    [[key("G")], t("help-action-goal")],
    [[key("S")], t("help-action-status")],
    [[key("L")], t("help-action-repeat")],
    [
      [
        key(t("key-with-control", { key: "+" }), t("key-control-plus")),
        key(t("key-with-control", { key: "−" }), t("key-control-minus")),
      ],
      t("help-action-zoom"),
    ],
    [[key("M")], t("help-action-mute")],
    [[key("?", t("key-question-mark"))], t("help-action-help")],
  ];
}
