import { signInLink } from "../api/token.js";
import { button, h } from "../lib/dom.js";

const ONLY_THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function linkToCopy(label, token) {
  const input = h("input", {
    readonly: true,
    value: signInLink(token),
    "aria-label": label,
    onfocus: () => input.select(),
  });
  const copy = button("Copy", () => {
    input.select();
    // navigator.clipboard is missing on plain HTTP, which is how a table's network is usually served.
    if (document.execCommand("copy")) copy.textContent = "Copied";
  });
  const reach =
    "This address works only on this machine. For phones, serve with --host 0.0.0.0 and put this machine’s network address in the link.";
  return h(
    "div.notice.good.stack",
    {},
    h("p", {}, h("strong", {}, `${label}. `), "It is shown only this once."),
    h("div.row", {}, input, copy),
    ONLY_THIS_MACHINE.test(location.hostname) && h("p.hint", {}, reach),
  );
}
