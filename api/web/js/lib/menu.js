import { button, h } from "./dom.js";

const MARGIN = 8;
const STEPS = { ArrowDown: 1, ArrowUp: -1 };

/** Opens a menu by the button that was clicked. Each item is [label, action]; false ones are left out. */
export function openMenu({ currentTarget: anchor }, items) {
  const buttons = items.filter(Boolean).map(([label, action]) => {
    const choose = () => {
      menu.hidePopover();
      anchor.focus();
      return action();
    };
    return button(label, choose, "quiet", { role: "menuitem" });
  });
  const onkeydown = (event) => {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    buttons.at((buttons.indexOf(document.activeElement) + STEPS[event.key]) % buttons.length).focus();
  };
  const ontoggle = ({ newState }) => newState === "closed" && menu.remove();
  const menu = h("div.menu", { popover: "auto", role: "menu", onkeydown, ontoggle }, buttons);
  (anchor.closest("dialog") ?? document.body).append(menu);
  menu.showPopover();
  place(menu, anchor.getBoundingClientRect());
  buttons[0].focus();
}

function place(menu, anchor) {
  const fitsBelow = anchor.bottom + menu.offsetHeight + MARGIN < innerHeight;
  const top = fitsBelow ? anchor.bottom + 4 : anchor.top - menu.offsetHeight - 4;
  menu.style.top = `${Math.max(MARGIN, top)}px`;
  menu.style.left = `${Math.max(MARGIN, Math.min(anchor.left, innerWidth - menu.offsetWidth - MARGIN))}px`;
}
