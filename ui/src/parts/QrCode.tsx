import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import "./QrCode.css";

export default function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const [size, path] = useMemo(() => {
    const { data, size } = encode(text, { ecc: "M", border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return [size, squares.join("")];
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="white" />
      <path d={path} />
    </svg>
  );
}
