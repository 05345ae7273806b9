// Copies the libraries and icons that the client uses from npm packages into static/,
// where they are committed: playing needs neither Node nor a build step.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { chdir } from "node:process";
import { fileURLToPath } from "node:url";

const LIBRARIES = [
  { name: "preact", file: "preact/dist/preact.module.js", types: "preact" },
  { name: "hooks", file: "preact/hooks/dist/hooks.module.js", types: "preact/hooks" },
  { name: "htm", file: "htm/dist/htm.module.js", types: "htm", hasDefault: true },
  {
    name: "socket.io",
    file: "socket.io-client/dist/socket.io.esm.min.js",
    types: "socket.io-client",
  },
  {
    name: "json-patch",
    file: "immutable-json-patch/lib/umd/immutableJSONPatch.min.js",
    types: "immutable-json-patch",
    umdExport: "immutableJSONPatch",
  },
];

const ICON_LICENCE = `The icons in this folder are from https://game-icons.net, by Lorc, Delapouite and the other
artists listed at https://github.com/game-icons/icons/blob/master/license.txt, under the
Creative Commons Attribution 3.0 licence (https://creativecommons.org/licenses/by/3.0/).
`;

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string} folder */
function empty(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}

/** @param {string} file A path that starts with its package's name. @param {string} folder */
function copyLicence(file, folder) {
  const name = file.split("/", file.startsWith("@") ? 2 : 1).join("/");
  const licence = readdirSync(`node_modules/${name}`).find((each) => each.startsWith("LICENSE"));
  copyFileSync(`node_modules/${name}/${licence}`, `${folder}/${basename(name)}.LICENSE.txt`);
}

/** For a library whose only build in one file is UMD. @param {string} source @param {string} name */
const asModule = (source, name) =>
  `const exports = {}, module = {};\n${source.trim()}\nexport const { ${name} } = exports;\n`;

function copyLibraries() {
  empty("static/vendor");
  for (const { name, file, types, hasDefault, umdExport } of LIBRARIES) {
    const source = read(`node_modules/${file}`)
      // The content security policy rules out an import map.
      .replace('from"preact"', 'from"./preact.js"')
      .replace(/\/\/# sourceMappingURL=.*\n?/, "");
    writeFileSync(`static/vendor/${name}.js`, umdExport ? asModule(source, umdExport) : source);
    const exported = hasDefault ? "{ default }" : "*";
    writeFileSync(`static/vendor/${name}.d.ts`, `export ${exported} from "${types}";\n`);
    copyLicence(file, "static/vendor");
  }
}

/**
 * Rounds outlines to a tenth of a unit in 512, which makes an icon a fifth lighter.
 * @param {string} drawing
 */
const rounded = (drawing) =>
  drawing.replace(/(?<= d=")[^"]+/g, (outline) =>
    outline
      .replace(/-?\d*\.?\d+/g, (number) => ` ${Number(Number(number).toFixed(1))} `)
      .replace(/ +/g, " ")
      .replace(/ ?([a-z]) ?| (?=-)/gi, "$1")
      .replace(/\b0\./g, "."),
  );

function copyIcons() {
  const { icons } = JSON.parse(read("node_modules/@iconify-json/game-icons/icons.json"));
  const lists = ["static/icons.txt", "companion/decks/data/emblems.txt"].map(read).join("\n");
  const names = lists.replace(/#.*/g, "").match(/\S+/g) ?? [];
  const unknown = names.filter((name) => !icons[name]);
  if (unknown.length) throw new Error(`game-icons has no ${unknown.join(", ")}`);
  empty("static/icons");
  for (const name of names) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${rounded(icons[name].body)}</svg>\n`;
    writeFileSync(`static/icons/${name}.svg`, svg);
  }
  writeFileSync("static/icons/LICENSE.txt", ICON_LICENCE);
}

chdir(fileURLToPath(new URL("..", import.meta.url)));
copyLibraries();
copyIcons();
