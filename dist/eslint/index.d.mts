import plugin = require("./index.js");

export default plugin;
export const { meta, rules, configs }: typeof plugin;
