// The miniatures to bring, and how many of each the player owns.
import { counted, fill, make } from "../lib/dom.js";
import { countField, listIn, reason } from "./parts.js";

export function miniatureGroup(night) {
  const miniatures = () => night.kit?.miniatures ?? [];
  const setAll = (count) => night.recount(miniatures().map((each) => [each, count]));
  const ownsNone = () => miniatures().every((each) => each.owned === 0);
  const none = make("input", { type: "checkbox", onchange: () => setAll(none.checked ? 0 : null) });
  const noneLabel = make("label", { class: "tick" }, none, make("span", {}, "I have none: print standees"));
  const head = make("div", { class: "night-group-head" }, make("h3", {}, "Miniatures to bring"), noneLabel);
  const lead = make("p", { class: "quiet small" }, "Short of any? Say how many you own, and paper standees are printed for the rest.");
  const rows = make("ul", { class: "night-miniatures" });
  const list = listIn(rows, (each) => each.name, (each) => miniatureRow(each, night));
  const element = make("div", { class: "night-group", role: "group", "aria-label": "Miniatures to bring" }, head, lead, rows);
  function update() {
    element.hidden = !miniatures().length;
    none.checked = ownsNone();
    list(miniatures());
  }
  return { element, update };
}

function whySoMany(miniature) {
  if (miniature.is_unbounded) return "More are spawned, and there is no saying how many";
  return miniature.is_spawned ? "Some are spawned: this many is nearly always enough" : reason(miniature);
}

function miniatureRow(first, night) {
  let miniature = first;
  const { name, title } = first;
  const owned = countField({ "aria-label": `How many you own: ${title}`, "data-key": `own ${name}`, max: 9999 }, (count) =>
    night.recount([[miniature, count]]),
  );
  const [count, why, standees] = [make("b", { class: "night-many" }), make("span"), make("b", { class: "night-standees" })];
  const about = make("div", {}, make("b", {}, title), make("p", { class: "night-why" }, standees, why));
  const element = make("li", {}, count, about, make("div", { class: "night-count" }, "Own", owned.input));
  function update(latest) {
    miniature = latest;
    fill(count, `${miniature.count}${miniature.is_unbounded ? "+" : ""}`);
    fill(why, whySoMany(miniature));
    fill(standees, miniature.standees > 0 && `${counted(miniature.standees, "standee")} · `);
    // An upgraded figure that has no count of its own shares the miniatures of its plain profile.
    owned.input.placeholder = miniature.standees ? miniature.count - miniature.standees : "all";
    owned.show(miniature.owned);
  }
  return { element, update };
}
