import type { ComponentChildren, JSX } from "preact";
import "./Table.css";

type Props = { caption: string; columns: string[]; children: ComponentChildren };

export function Table({ caption, columns, children }: Props): JSX.Element {
  return (
    <table class="data">
      <caption>{caption}</caption>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
