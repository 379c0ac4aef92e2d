import type { JSX } from "preact";
import { text } from "../../text";
import { Dialog } from "../parts/Dialog";

export function Help(): JSX.Element {
  const { help } = text;
  return (
    <Dialog
      title={help.title}
      class="help"
      description={[...help.rules, ...help.keys.map(help.keyAloud)].join(" ")}
    >
      <ol>
        {help.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ol>
      <p>{help.moving}</p>
      <p>{help.scoring}</p>
      <p>{help.puzzles}</p>
      <table>
        <caption>{help.keysTitle}</caption>
        <thead class="unseen">
          <tr>
            <th scope="col">{help.keyColumn}</th>
            <th scope="col">{help.actionColumn}</th>
          </tr>
        </thead>
        <tbody>
          {help.keys.map(([keys, action]) => (
            <tr key={action}>
              <th scope="row">{keys.map((key) => [<kbd key={key}>{key}</kbd>, " "])}</th>
              <td>{action}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
