"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_checks = require("./checks.js");
// src/report/json.ts
var json_exports = require_rolldown_runtime.__exportAll({ renderJson: () => renderJson });
function renderJson(value, replacer) {
	return `${require_checks.escapeConcealed(JSON.stringify(value, replacer, 2)).replace(/##(?=v?s?o?\[)/g, "#\\u0023")}\n`;
}
Object.defineProperty(exports, "json_exports", {
	enumerable: true,
	get: function() {
		return json_exports;
	}
});
Object.defineProperty(exports, "renderJson", {
	enumerable: true,
	get: function() {
		return renderJson;
	}
});
