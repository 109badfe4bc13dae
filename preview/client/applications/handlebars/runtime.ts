import type HandlebarsApi from "handlebars";
// The package's main file needs Node; this build of it also runs in a browser.
import bundle from "handlebars/dist/handlebars.js";

export const Handlebars: typeof HandlebarsApi = bundle;
