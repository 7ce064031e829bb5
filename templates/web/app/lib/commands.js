// Hints that tell the user to run a command, or to use a flag that has no control, reworded for the app.

const REWORDINGS = [
  [/fill in the file that `pnpress .*` writes, or /, "choose another “Language”, or "],
  [/; `pnpress translate .*` (gives each text a row|moves them to the end|shows both texts)/, ""],
  [/; 'pnpress list PACK' shows the profiles/, ""],
  [/start a pack with 'pnpress new'/, "choose “Start a new pack” on the shelf"],
  [/, or copy it afresh with pnpress new --designs/, ""],
  [/use --font FILE with a font that has this script, or reword (.*)/, "reword $1, as no font of pnpress has those letters"],
  [/, or use --font FILE with a font that has it| or with --font/, ""],
  [/name the one that holds this file with --pictures/, "download the sheet, and drop it on the shelf with its pictures"],
  [/leave that flag out/, "leave that as it was"],
  [/leave out --boxes/, "untick --boxes"],
];

export const withoutCommands = (words) => REWORDINGS.reduce((text, [said, instead]) => text.replace(said, instead), words);
