import plugin from "./index.js";

export default plugin;
export const { meta, rules, configs } = plugin;
