// Runs one scenario against a hub that is already up, and hands its findings to driving.py.
// Usage: node driver.js <scenario> <its settings, as JSON>
import process from "node:process";
import { wholeGames } from "./bytes.js";
import { routerRestarts } from "./crowd.js";
import { playThroughCuts } from "./cuts.js";
import { order } from "./router.js";
import { slowPhone } from "./slow-phone.js";

const SCENARIOS = { playThroughCuts, routerRestarts, slowPhone, wholeGames };

const [scenario, settings] = process.argv.slice(2);
await order("result", await SCENARIOS[scenario](JSON.parse(settings)));
