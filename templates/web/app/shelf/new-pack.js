// Starting a pack: its name, its look, and whether it is one workbook or a folder of files.
import { get, path, send } from "../lib/api.js";
import { dialog, field, oneOf } from "../lib/controls.js";
import { fill, make } from "../lib/dom.js";
import { sentence } from "../lib/findings.js";
import { askForm } from "./forms.js";
import { picture } from "./tiles.js";

const FORMS = [
  ["workbook", "One spreadsheet", "A sheet for each kind of thing. Edit it in Excel or LibreOffice."],
  ["files", "A folder of text files", "CSV and YAML, for those who like a text editor."],
];

/** The first of `themes` is the usual one. `started` is given the game's id. */
export async function startPack(themes, started) {
  const wanted = { theme: themes[0], workbook: true };
  const name = make("input", { type: "text", required: true, maxlength: 60, autocomplete: "off" });
  const stands = themes.map(() => make("div", { class: "shelf-stand", "aria-hidden": "true" }, make("div", { class: "shelf-blank is-waiting" })));
  const option = (theme, at) => {
    const radio = make("input", { type: "radio", name: "theme", checked: !at, onchange: () => (wanted.theme = theme) });
    return make("label", {}, stands[at], make("span", { class: "tick" }, radio, sentence(theme.replaceAll("-", " ")).slice(0, -1)));
  };
  const form = askForm({
    fields: [
      field("Name of your game", name),
      make("fieldset", {}, make("legend", {}, "Theme"), make("div", { class: "shelf-themes" }, themes.map(option))),
      oneOf("Keep it as", FORMS, "workbook", (value) => (wanted.workbook = value === "workbook")),
    ],
    button: "Start the pack",
    isPrimary: true,
    waiting: "Starting…",
    ask: async () => started(await send("POST", "api/shelf/new", { name: name.value, ...wanted })),
  });
  const box = dialog("Start a new pack", form);
  box.classList.add("shelf-wide");
  name.focus();
  for (const [at, theme] of themes.entries()) {
    if (box.open) fill(stands[at], picture(await get(path("api/shelf/themes", theme))));
  }
}
