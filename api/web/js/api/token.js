// Each tab keeps its own token, so a GM can try a player's link beside their own. A new tab takes the latest.
const KEY = "ledger-token";

export function currentToken() {
  const token = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
  if (token) sessionStorage.setItem(KEY, token);
  return token;
}

export function keepToken(token) {
  sessionStorage.setItem(KEY, token);
  localStorage.setItem(KEY, token);
}

export function forgetToken() {
  if (localStorage.getItem(KEY) === sessionStorage.getItem(KEY)) localStorage.removeItem(KEY);
  sessionStorage.removeItem(KEY);
}

export const tokenIn = (link) => /#token=(.+)/.exec(link)?.[1];

/** The token leaves the address bar at once, so that a shared screen does not show it. */
export function takeTokenFromAddress() {
  const token = tokenIn(location.hash);
  if (!token) return;
  keepToken(token);
  history.replaceState(null, "", location.pathname);
}

export const signInLink = (token) => `${location.origin}${location.pathname}#token=${token}`;

export function signOut(reason) {
  dispatchEvent(new CustomEvent("signed-out", { detail: reason }));
}
