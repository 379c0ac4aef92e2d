import { Fragment, type JSX } from "preact";
import "./Wrapping.css";

/** Four or more groups of digits. */
const LONG = /(\p{Nd}{1,3}(?:[,.٬\u00a0\u202f]\p{Nd}{3}){3,})/u;
const GROUP = /\p{Nd}+\P{Nd}?/gu;

function LongNumber({ digits }: { digits: string }): JSX.Element {
  return (
    <span class="long-number" dir="ltr">
      {digits.match(GROUP)?.map((group, index) => (
        <Fragment key={index}>
          {index > 0 && <wbr />}
          {group}
        </Fragment>
      ))}
    </span>
  );
}

/** A text whose numbers break between their groups, if they are too long for a line. */
export function Wrapping({ text }: { text: string }): JSX.Element {
  const pieces = text.split(LONG);
  return (
    <>
      {pieces.map((piece, index) =>
        index % 2 ? <LongNumber key={index} digits={piece} /> : piece,
      )}
    </>
  );
}
