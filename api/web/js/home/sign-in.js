import { keepToken, tokenIn } from "../api/token.js";
import { button, h, labelled } from "../lib/dom.js";
import { form, submitButton } from "../lib/form.js";

export function masthead() {
  return h(
    "header.masthead",
    {},
    h("img", { src: "static/icon.svg", alt: "", width: 56, height: 56 }),
    h("h1", {}, "Campaign Ledger"),
    h("p", {}, "Every roll, wound and coin of your campaign, and the way back to any moment of it."),
  );
}

export function signInScreen(reason) {
  const input = h("input", { type: "password", required: true, autocomplete: "off", pattern: "[ -~]+" });
  const hint = "The server prints the admin’s link when it starts. Players get theirs from the GM.";
  const fields = [reason && h("p.refusal", { role: "alert" }, reason), labelled("Sign-in link or token", input, hint)];
  const signIn = () => {
    keepToken((tokenIn(input.value) ?? input.value).trim());
    dispatchEvent(new Event("signed-in"));
  };
  return h("main.home", {}, masthead(), form("form.panel", fields, submitButton("Sign in"), signIn));
}

export function troubleScreen(problem, retry) {
  const actions = h("div.actions", {}, h("a", { href: "#" }, "Go to the start"), button("Try again", retry, "primary"));
  return h(
    "main.home",
    {},
    masthead(),
    h("div.panel", {}, h("p.refusal", { role: "alert" }, problem.message), actions),
  );
}
