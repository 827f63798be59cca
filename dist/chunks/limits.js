"use strict";
// src/probe/limits.ts
const MAX_MESSAGE_BYTES = 8 * 2 ** 20;
const MAX_CONNECTION_BYTES = 32 * 2 ** 20;
const MAX_CONNECTION_VALUES = 2e6;
const MAX_PAGES = 1e3;
Object.defineProperty(exports, "MAX_CONNECTION_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_CONNECTION_BYTES;
	}
});
Object.defineProperty(exports, "MAX_CONNECTION_VALUES", {
	enumerable: true,
	get: function() {
		return MAX_CONNECTION_VALUES;
	}
});
Object.defineProperty(exports, "MAX_MESSAGE_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_MESSAGE_BYTES;
	}
});
Object.defineProperty(exports, "MAX_PAGES", {
	enumerable: true,
	get: function() {
		return MAX_PAGES;
	}
});
