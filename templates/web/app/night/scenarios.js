// Choosing scenarios by their maps.
import { fill, make } from "../lib/dom.js";
import { enlarge } from "../lib/pieces.js";
import { cardTick, enlargeButton, listIn, showOnce, showPicture, step } from "./parts.js";

export function scenarioStep(night) {
  const [grid, lead] = [make("div", { class: "night-scenarios" }), make("p", { class: "quiet" })];
  const list = listIn(grid, (scenario) => scenario.id, (scenario) => scenarioCard(scenario, night));
  const element = step("Choose a scenario", lead, grid);
  function update() {
    const { scenarios } = night.overview;
    element.hidden = !scenarios.length;
    fill(lead, scenarios.length > 1 ? "Or several, in the order that you will play them." : "This game has one. Tick it to begin.");
    grid.classList.toggle("night-few", scenarios.length <= 2);
    list(scenarios);
  }
  return { element, update };
}

function scenarioCard(scenario, night) {
  const { id, name } = scenario;
  const { box, words, label } = cardTick(`scenario ${id}`, (chosen) => night.pick("scenario", id, chosen));
  const [picture, order] = [make("div", { class: "night-map" }), make("div", { class: "night-order" })];
  async function open({ currentTarget: button }) {
    button.setAttribute("aria-busy", "true");
    const maps = await night.wholeMaps().finally(() => button.removeAttribute("aria-busy"));
    const pages = night.overview.scenarios.filter((each) => each.has_map).map((each) => maps[each.id]);
    if (!document.querySelector("dialog[open]")) enlarge(pages, pages.indexOf(maps[id]));
  }
  const limit = ({ side, terms }) => make("li", {}, make("b", {}, side || "Each side"), " ", terms);
  const limits = scenario.limits.length ? make("ul", { class: "night-limits", "aria-label": "Limits" }, scenario.limits.map(limit)) : null;
  const banner = make("div", { class: "night-banner" });
  const about = make("div", { class: "night-about" }, banner, make("p", {}, scenario.synopsis), limits, order);
  const enlarging = scenario.has_map && enlargeButton(`the map of ${name}`, open);
  const element = make("div", { class: "night-card night-scenario" }, label, picture, about, enlarging);
  fill(words, name);

  function update() {
    const known = night.overview.scenarios.map((each) => each.id);
    const chosen = night.overview.chosen.scenario;
    const played = chosen.filter((other) => known.includes(other));
    const at = played.indexOf(id);
    box.checked = at >= 0;
    showPicture(picture, night.pictures.tiles[id]);
    showPicture(banner, night.pictures.banners[id]);
    function playEarlier() {
      night.pick("scenario", id, true, night.overview.chosen.scenario.indexOf(played[at - 1]));
      if (at === 1) box.focus(); // its button has gone
    }
    const earlier = { class: "plain", "aria-label": `Play earlier: ${name}`, "data-key": `earlier ${id}`, onclick: playEarlier };
    showOnce(order, played, () => at >= 0 && played.length > 1 && [make("b", {}, `Game ${at + 1}`), at > 0 && make("button", earlier, "Play earlier")]);
  }
  return { element, update };
}
