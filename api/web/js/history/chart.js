// A value over the campaign, as steps, with each session as a band.
import { svg } from "../lib/dom.js";
import { figure, sessionName } from "../lib/words.js";

const HEIGHT = 200;
const EDGE = { top: 24, right: 12, bottom: 24 };

/** Round whole numbers that span the values and zero. */
function gridLines(values) {
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const power = 10 ** Math.floor(Math.log10(Math.max((high - low) / 4, 1)));
  const step = [1, 2, 5, 10].map((times) => times * power).find((one) => (high - low) / one <= 4);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, place) => (first + place) * step);
}

export function chart({ items, sessions, head }, label, width) {
  const points = items.map(({ at, seq, value }) => ({ at, seq, value: value ?? 0 }));
  const lines = gridLines(points.map(({ value }) => value));
  const left = 14 + 7 * Math.max(...lines.map((line) => figure(line).length));
  const [start, floor] = [points[0].at, HEIGHT - EDGE.bottom];
  const x = (seq) => left + (Math.max(seq - start, 0) / Math.max(head - start, 1)) * (width - left - EDGE.right);
  const y = (value) => floor - ((value - lines[0]) / (lines.at(-1) - lines[0])) * (floor - EDGE.top);
  const text = (words, across, down, anchor) => svg("text", { x: across, y: down, "text-anchor": anchor }, words);

  const band = (session) => {
    const [from, room] = [x(session.first_seq), x(session.last_seq) - x(session.first_seq)];
    const name = room > 70 ? `Session ${session.number}` : room > 18 && String(session.number);
    const area = { class: "band", x: from, width: Math.max(room, 1), y: 0, height: floor, rx: 3 };
    return [svg("rect", area, svg("title", {}, sessionName(session))), name && text(name, from + 5, 14, "start")];
  };
  const rule = (value) => [
    svg("line", { x1: left, x2: width - EDGE.right, y1: y(value), y2: y(value) }),
    text(figure(value), left - 7, y(value) + 4, "end"),
  ];
  const dot = ({ at, seq, value }) =>
    svg("circle", { cx: x(at), cy: y(value), r: 3.5 }, svg("title", {}, `${figure(value)} after entry ${seq}`));
  const steps = `M${left} ${y(points[0].value)}${points.map(({ at, value }) => `H${x(at)}V${y(value)}`).join("")}H${x(head)}`;

  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": label },
    sessions.filter(({ status, last_seq }) => status !== "undone" && last_seq >= start).map(band),
    lines.map(rule),
    svg("path", { class: "area", d: `${steps}V${y(0)}H${left}Z` }),
    svg("path", { class: "steps", d: steps }),
    points.length <= 60 && points.map(dot),
    text(`Entry ${figure(start)}`, left, HEIGHT - 6, "start"),
    text(`Entry ${figure(head)}`, width - EDGE.right, HEIGHT - 6, "end"),
  );
}
