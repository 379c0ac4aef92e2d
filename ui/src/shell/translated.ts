/**
 * Keeps text live under a browser's own page translation, which swaps each text node for elements
 * of its own, while Preact goes on writing to the node that is gone (preactjs/preact#948).
 * So Preact is given no text nodes: all text is the `textContent` of some element.
 */
import { type ComponentChildren, Fragment, h, options } from "preact";

type Props = { children?: ComponentChildren; textContent?: string };

/** Preact sets no property on these, and browsers do not translate them. */
const SVG_TEXT = ["text", "tspan", "title"];

const isText = (child: unknown): boolean => typeof child === "string" || typeof child === "number";

function wrapped(child: ComponentChildren): ComponentChildren {
  if (Array.isArray(child)) return child.map(wrapped);
  // The name is ours, so that no style takes it for anything else.
  return isText(child) && `${child}`.trim() ? h("live-text", null, child) : child;
}

export function keepTextLive(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const [{ type }, props] = [vnode, vnode.props as Props];
    const isElement = typeof type === "string" && !SVG_TEXT.includes(type);
    if (isElement && isText(props.children)) {
      props.textContent = `${props.children}`;
      props.children = undefined;
    } else if ((isElement || type === Fragment) && props.children) {
      props.children = wrapped(props.children);
    }
    next?.(vnode);
  };
}
