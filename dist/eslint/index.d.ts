import plugin from "../types/rules/index";

export = plugin;
