"use strict";
// src/languages/prose/rules.ts
const LOGGER_CALL = /(?:(?:^|[._#])(?:console|log|logger|logging|LOG|LOGGER)|Log|Logger)\.(?:[lL]og)?(?:[tT]race|[dD]ebug|[iI]nfo(?:rmation)?|[nN]otice|[wW]arn(?:ing)?|[eE]rror|[cC]ritical|[fF]atal|exception|severe|fine|verbose|[pP]rint|[lL]og)(?:f|ln|Context)?$/;
Object.defineProperty(exports, "LOGGER_CALL", {
	enumerable: true,
	get: function() {
		return LOGGER_CALL;
	}
});
