"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
// node_modules/@noble/hashes/_u64.js
const fromNumH = (n) => n / 2 ** 32 | 0;
const fromNumL = (n) => n >>> 0;
function setU64FromNum(view, byteOffset, n, isLE) {
	const h = fromNumH(n);
	const l = fromNumL(n);
	view.setUint32(byteOffset, isLE ? l : h, isLE);
	view.setUint32(byteOffset + 4, isLE ? h : l, isLE);
}
// node_modules/@noble/hashes/utils.js
function isBytes(a) {
	return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
const atitle = (title) => title ? `"${title}" ` : "";
function anumber(n, title = "") {
	if (typeof n !== "number") throw new TypeError(atitle(title) + "expected number, got " + typeof n);
	if (!Number.isSafeInteger(n) || n < 0) throw new RangeError(atitle(title) + "expected integer >= 0, got " + n);
	return n;
}
function abool(value, title = "") {
	if (typeof value !== "boolean") throw new TypeError(atitle(title) + "expected boolean, got type=" + typeof value);
	return value;
}
function abytes(value, length, title = "") {
	if (isBytes(value) && (length === void 0 || value.length === length)) return value;
	if (length !== void 0) anumber(length, "length");
	const bytes = isBytes(value);
	const ofLen = length !== void 0 ? ` of length ${length}` : "";
	const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
	const message = atitle(title) + "expected Uint8Array" + ofLen + ", got " + got;
	if (!bytes) throw new TypeError(message);
	throw new RangeError(message);
}
function aexists(instance, checkFinished = true) {
	if (checkFinished !== true && checkFinished !== false) throw new TypeError("\"checkFinished\" expected boolean, got type=" + typeof checkFinished);
	if (instance.destroyed) throw new Error("hash was destroyed");
	if (checkFinished && instance.finished) throw new Error("digest() was already called");
}
function aoutput(out, instance) {
	abytes(out, void 0, "output");
	const min = instance.outputLen;
	if (!(out.length >= min)) throw new RangeError("\"output\" expected length >= " + min);
}
function clean(...arrays) {
	for (let i = 0; i < arrays.length; i++) arrays[i].fill(0);
}
function createView(arr) {
	return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
const hasHexBuiltin = (() => typeof Uint8Array.from([]).toHex === "function" && typeof Uint8Array.fromHex === "function")();
const hexes = Array.from({ length: 256 }, (_, i) => i.toString(16).padStart(2, "0"));
function bytesToHex(bytes) {
	abytes(bytes);
	if (hasHexBuiltin) return bytes.toHex();
	const batch = [];
	let hex = "";
	for (const byte of bytes) {
		batch.push(hexes[byte]);
		if (batch.length === 4096) {
			hex += batch.join("");
			batch.length = 0;
		}
	}
	return hex + batch.join("");
}
function utf8ToBytes(str) {
	if (typeof str !== "string") throw new TypeError("string expected");
	const encoded = new TextEncoder().encode(str);
	try {
		return new Uint8Array(encoded);
	} finally {
		clean(encoded);
	}
}
function _wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
	const U8_PROTOTYPE = Uint8Array.prototype;
	const GET_PROTOTYPE = Object.getPrototypeOf;
	const IS_VIEW = ArrayBuffer.isView;
	const HAS_OWN = Object.prototype.hasOwnProperty;
	const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
	const oneShot = (msg, opts) => onlyDefaultOpts && opts !== void 0 || !IS_VIEW(msg) || GET_PROTOTYPE(msg) !== U8_PROTOTYPE || GET_TAG.call(msg) !== "Uint8Array" || HAS_OWN.call(msg, "length") || HAS_OWN.call(msg, "buffer") || HAS_OWN.call(msg, "byteOffset") || HAS_OWN.call(msg, "byteLength") || msg.length > maxLen ? stateful(msg, opts) : direct(msg, msg.length);
	return Object.freeze(Object.assign(oneShot, stateful));
}
function _initHasher(hashC, hashCons, info) {
	const tmp = hashCons(void 0);
	hashC.outputLen = tmp.outputLen;
	hashC.blockLen = tmp.blockLen;
	hashC.canXOF = tmp.canXOF;
	hashC.create = (opts) => hashCons(opts);
	if (info) Object.assign(hashC, info);
	return Object.freeze(hashC);
}
function _createHasher(hashCons, info) {
	const hashC = (msg, opts) => {
		const h = hashCons(opts);
		try {
			return h.update(msg).digest();
		} catch (error) {
			h.destroy();
			throw error;
		}
	};
	return _initHasher(hashC, hashCons, info);
}
const oidNist = (suffix) => ({ oid: Uint8Array.from([
	6,
	9,
	96,
	134,
	72,
	1,
	101,
	3,
	4,
	2,
	suffix
]) });
// node_modules/@noble/hashes/_md.js
var HashMD = class {
	blockLen;
	outputLen;
	canXOF = false;
	padOffset;
	isLE;
	buffer;
	view;
	finished = false;
	length = 0;
	pos = 0;
	destroyed = false;
	constructor(blockLen, outputLen, padOffset, isLE) {
		anumber(blockLen, "blockLen");
		anumber(outputLen, "outputLen");
		anumber(padOffset, "padOffset");
		abool(isLE, "isLE");
		this.blockLen = blockLen;
		this.outputLen = outputLen;
		this.padOffset = padOffset;
		this.isLE = isLE;
		this.buffer = new Uint8Array(blockLen);
		this.view = createView(this.buffer);
	}
	update(data) {
		aexists(this);
		abytes(data);
		const { view, buffer, blockLen } = this;
		const len = data.length;
		let processed = false;
		for (let pos = 0; pos < len;) {
			const take = Math.min(blockLen - this.pos, len - pos);
			if (take === blockLen) {
				if (len - pos < 2 * blockLen && data.byteLength - pos >= blockLen) {
					buffer.set(len === blockLen ? data : data.subarray(pos, pos + blockLen));
					this.process(view, 0);
					buffer.fill(0);
					pos += blockLen;
					processed = true;
					continue;
				}
				const dataView = createView(data);
				for (; blockLen <= len - pos; pos += blockLen) this.process(dataView, pos);
				processed = true;
				continue;
			}
			buffer.set(pos === 0 && take === len ? data : data.subarray(pos, pos + take), this.pos);
			this.pos += take;
			pos += take;
			if (this.pos === blockLen) {
				this.process(view, 0);
				this.pos = 0;
				processed = true;
			}
		}
		this.length += data.length;
		if (processed) this.roundClean();
		return this;
	}
	digestInto(out) {
		aexists(this);
		aoutput(out, this);
		this.finished = true;
		const { buffer, view, blockLen, isLE } = this;
		let { pos } = this;
		buffer[pos++] = 128;
		buffer.fill(0, pos);
		if (this.padOffset > blockLen - pos) {
			this.process(view, 0);
			buffer.fill(0);
		}
		setU64FromNum(view, blockLen - 8, this.length * 8, isLE);
		this.process(view, 0);
		this.roundClean();
		const len = this.outputLen;
		const outLen = len / 4;
		const state = this.get();
		if (len % 4 || outLen > state.length) throw new Error("invalid outputLen");
		for (let i = 0, p = 0; i < outLen; i++, p += 4) {
			const w = state[i];
			if (isLE) {
				out[p] = w;
				out[p + 1] = w >>> 8;
				out[p + 2] = w >>> 16;
				out[p + 3] = w >>> 24;
			} else {
				out[p] = w >>> 24;
				out[p + 1] = w >>> 16;
				out[p + 2] = w >>> 8;
				out[p + 3] = w;
			}
		}
	}
	digest() {
		const { buffer, outputLen } = this;
		this.digestInto(buffer);
		const res = buffer.slice(0, outputLen);
		this.destroy();
		return res;
	}
	_cloneIntoMeta(to) {
		const { buffer, length, finished, destroyed, pos } = this;
		to.destroyed = destroyed;
		to.finished = finished;
		to.length = length;
		to.pos = pos;
		if (pos) to.buffer.set(buffer);
		return to;
	}
	clone() {
		return this._cloneInto();
	}
};
function _primeRoots(out, fn, check) {
	let h = 0;
	for (let p = 2, i = 0; i < out.length; p++) {
		let d = 2;
		while (p % d) d++;
		if (d === p) {
			const w = fn(p) % 1 * 2 ** 32 | 0;
			out[i++] = w;
			h = (h << 5) - h + w | 0;
		}
	}
	if (h !== check) throw new Error("invalid SHA2 constants");
	return out;
}
const SHA256_IV = _primeRoots(new Uint32Array(8), Math.sqrt, -0x5a65adff);
// node_modules/@noble/hashes/sha2.js
const SHA256_K = _primeRoots(new Int32Array(64), Math.cbrt, -366505483);
const SHA256_W = new Int32Array(new ArrayBuffer(64));
let sha256OneShotBusy = false;
function setBig32(out, pos, word) {
	out[pos] = word >>> 24;
	out[pos + 1] = word >>> 16;
	out[pos + 2] = word >>> 8;
	out[pos + 3] = word;
}
const SHA256_S = new Int32Array(8);
function sha256Compress(S, W) {
	let A = S[0], B = S[1], C = S[2], D = S[3], E = S[4], F = S[5], G = S[6], H = S[7];
	let T1 = 0, T2 = 0;
	for (let i = 0; i < 64; i += 2) {
		const j = i & 15;
		let w0 = W[j];
		if (i >= 16) {
			const W15 = W[j + 1 & 15], W2 = W[j + 14 & 15];
			w0 = (w0 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
			W[j] = w0;
		}
		T1 = ((H + SHA256_K[i] | 0) + w0 | 0) + (G ^ E & (F ^ G)) | 0;
		T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
		T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
		H = G;
		G = F;
		F = E;
		E = D + T1 | 0;
		D = C;
		C = B;
		B = A;
		A = T1 + T2 | 0;
		const j1 = i + 1 & 15;
		let w1 = W[j1];
		if (i >= 16) {
			const W15 = W[j1 + 1 & 15], W2 = W[j1 + 14 & 15];
			w1 = (w1 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j1 + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
			W[j1] = w1;
		}
		T1 = ((H + SHA256_K[i + 1] | 0) + w1 | 0) + (G ^ E & (F ^ G)) | 0;
		T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
		T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
		H = G;
		G = F;
		F = E;
		E = D + T1 | 0;
		D = C;
		C = B;
		B = A;
		A = T1 + T2 | 0;
	}
	S[0] = A + S[0] | 0;
	S[1] = B + S[1] | 0;
	S[2] = C + S[2] | 0;
	S[3] = D + S[3] | 0;
	S[4] = E + S[4] | 0;
	S[5] = F + S[5] | 0;
	S[6] = G + S[6] | 0;
	S[7] = H + S[7] | 0;
}
function sha256OneShotCore(input, len, IV, outputLen, W, S) {
	S.set(IV);
	for (let start = 0;; start += 64) {
		const blockLen = Math.min(64, Math.max(0, len - start));
		let pos = 0;
		for (; pos + 4 <= blockLen; pos += 4) {
			const offset = start + pos;
			W[pos >>> 2] = input[offset] << 24 | input[offset + 1] << 16 | input[offset + 2] << 8 | input[offset + 3];
		}
		for (let i = pos >>> 2; i < 16; i++) W[i] = 0;
		let word = 0;
		let shift = 24;
		for (; pos < blockLen; pos++, shift -= 8) word |= input[start + pos] << shift;
		if (len >= start && blockLen < 64) W[pos >>> 2] = word | 128 << shift;
		const last = len - start < 56;
		if (last) W[15] = len * 8;
		sha256Compress(S, W);
		if (last) break;
	}
	const out = new Uint8Array(outputLen);
	for (let pos = 0; pos < outputLen; pos += 4) setBig32(out, pos, S[pos >>> 2]);
	return out;
}
function sha256HashOneShot(input, len, IV, outputLen) {
	const shared = !sha256OneShotBusy;
	const W = shared ? SHA256_W : new Int32Array(16);
	const S = shared ? SHA256_S : new Int32Array(8);
	if (shared) sha256OneShotBusy = true;
	try {
		return sha256OneShotCore(input, len, IV, outputLen, W, S);
	} finally {
		for (let i = 0; i < 16; i++) W[i] = 0;
		for (let i = 0; i < 8; i++) S[i] = 0;
		if (shared) sha256OneShotBusy = false;
	}
}
function sha256Wrap(stateful, IV) {
	const outputLen = stateful.outputLen;
	return _wrapShortHash(stateful, 119, (input, len) => sha256HashOneShot(input, len, IV, outputLen));
}
var SHA2_32B = class extends HashMD {
	S;
	constructor(outputLen, IV) {
		super(64, outputLen, 8, false);
		const S = new Int32Array(8);
		S.set(IV);
		this.S = S;
	}
	get() {
		return this.S;
	}
	_cloneInto(to) {
		(to ||= new this.constructor()).S.set(this.S);
		return this._cloneIntoMeta(to);
	}
	process(view, offset) {
		for (let i = 0; i < 16; i++, offset += 4) SHA256_W[i] = view.getInt32(offset, false);
		sha256Compress(this.S, SHA256_W);
	}
	roundClean() {
		for (let i = 0; i < 16; i++) SHA256_W[i] = 0;
	}
	destroy() {
		this.destroyed = true;
		this.buffer.fill(0);
		for (let i = 0; i < 8; i++) this.S[i] = 0;
	}
};
var _SHA256 = class extends SHA2_32B {
	constructor() {
		super(32, SHA256_IV);
	}
};
const sha256 = sha256Wrap(_createHasher(() => new _SHA256(), oidNist(1)), SHA256_IV);
// src/model/json.ts
function isJsonObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function setMember(object, key, value) {
	if (key !== "__proto__") object[key] = value;
	else Object.defineProperty(object, key, {
		value,
		enumerable: true,
		writable: true,
		configurable: true
	});
}
function pointerTo(steps) {
	return steps.map((step) => `/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}
function stepsOf(pointer) {
	const steps = pointer.split("/").slice(1);
	return pointer.includes("~") ? steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~")) : steps;
}
function compareText(a, b) {
	return a < b ? -1 : a > b ? 1 : 0;
}
function canonicalJson(value) {
	if (typeof value !== "object" || value === null) return JSON.stringify(value);
	if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
	let members = "";
	for (const key of Object.keys(value).sort()) {
		const member = value[key];
		if (member !== void 0) members += `${members && ","}${JSON.stringify(key)}:${canonicalJson(member)}`;
	}
	return `{${members}}`;
}
function digestOf(value) {
	return `sha256:${bytesToHex(sha256(utf8ToBytes(canonicalJson(value))))}`;
}
// src/model/limits.ts
const MAX_FILE_BYTES = 0x8000000;
const MAX_VALUES = 2e6;
const PARSE_MILLISECONDS = 5e3;
const PARSE_MILLISECONDS_PER_MILLION = 15e3;
const MAX_SCRIPT_LENGTH = 8e6;
const MAX_FOLDED_LENGTH = 1e6;
const MAX_HITS = 25e4;
const MAX_HITS_IN_SCAN = 15e4;
const MAX_LISTED = 25e3;
const EXCERPT_LENGTH = 1e3;
const MAX_FIXED_LENGTH = 32e6;
const MAX_ARCHIVE_BYTES = 268435456;
const MAX_INFLATED_BYTES = 0x40000000;
const MAX_INFLATED_BYTES_AT_ANY_RATIO = 67108864;
const MAX_ARCHIVE_ENTRIES = 1e5;
// src/model/source.ts
const EMPTY_WORKSPACE = {
	read: () => void 0,
	list: () => [],
	folders: () => [],
	realPath: (path) => path,
	versionOf: () => ""
};
function lastAtMost(items, target, key) {
	let low = 0;
	let high = items.length;
	while (low < high) {
		const middle = low + high >>> 1;
		if (key(items[middle]) <= target) low = middle + 1;
		else high = middle;
	}
	return low - 1;
}
const lineStarts = new WeakMap();
function positionOf(source, offset) {
	let starts = lineStarts.get(source);
	if (!starts) {
		starts = [0];
		for (let at = source.text.indexOf("\n"); at >= 0; at = source.text.indexOf("\n", at + 1)) starts.push(at + 1);
		lineStarts.set(source, starts);
	}
	const index = lastAtMost(starts, offset, (start) => start);
	return {
		line: index + 1,
		column: offset - (starts[index] ?? 0) + 1
	};
}
// src/unicode/generated/properties.ts
const CANDIDATE = "0 9 2 l 2n x d 1 ip 1 j4 6 m 1 5c 1 1d 1 ao 2 28 1 1oc 2 18z 2 2d 5 1kr 5 o 7 1d g 1hs 1 132 1 ro 1 wwr 6io y8 w g g 6n 1 4g 1 27 d 1 2 39b 1 1p 1 f 1 6zm g 1 2 bs1 1 f5k 1 2 4 439 1 p 8 96r 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 35u 1bem 2t4y";
const UNASSIGNED = "oo 2 6 4 7 1 1 1 k 1 b1 1 12 1 1k 1 1l 6 r 4 6 b 7i 1 1o 2 2t e 1n 2 1d 2 f 1 s 2 1 1 b 5 y 5 6l 1 8 2 2 2 m 1 7 1 1 3 4 2 9 2 2 2 4 8 1 4 2 1 5 2 p 2 3 1 6 4 2 2 m 1 7 1 2 1 2 1 2 2 1 1 5 4 2 2 3 3 1 7 4 1 1 7 h a 3 1 9 1 3 1 m 1 7 1 2 1 5 2 a 1 3 1 3 2 1 f 4 2 c 7 7 1 3 1 8 2 2 2 m 1 7 1 2 1 5 2 9 2 2 2 3 5 5 4 2 1 5 2 i a 2 1 6 3 3 1 4 3 2 1 1 1 2 3 2 3 3 3 c 4 5 3 3 1 4 2 1 6 1 e l 5 d 1 3 1 n 1 g 2 9 1 3 1 4 7 2 1 3 1 2 2 4 2 a 7 m 1 3 1 n 1 a 1 5 2 9 1 3 1 4 7 2 5 3 1 4 2 a 1 3 c d 1 3 1 1f 1 3 1 6 4 g 2 q 1 3 1 i 3 o 1 9 1 1 2 7 3 1 4 6 1 1 1 8 6 a 2 3 c 1m 4 t 11 2 1 1 1 5 1 o 1 1 1 n 2 5 1 1 1 7 1 a 2 4 w 20 1 10 4 13 1 10 1 f 1 d 11 5i 1 1 5 1 2 ah 1 4 2 7 1 1 1 4 2 15 1 4 2 x 1 4 2 7 1 1 1 4 2 f 1 1l 1 4 2 1v 2 w 3 q 6 2e 2 6 2 il 3 2h 7 m 9 o 9 k c d 1 3 1 2 c 2m 2 a 6 a 6 q 6 2h 7 17 5 1y a v 1 c 4 c 4 1 3 16 2 5 b 18 4 q 6 b 3 1q 2 1t 1 t 2 b 6 a 6 e 2 1t f 25 1 4m 8 1o 3 f 3 1q 5 17 2 b 8 17 5 eu 2 6 2 12 2 6 2 8 1 1 1 1 1 1 1 v 2 1h 1 f 1 e 2 6 1 j 2 3 1 9 1 36 2 29 b x f 3w 4 ii m b l 1ec 2 am 5 19 1 1 5 1 2 1k 7 2 e o 9 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 3i 2 4 s q 1 2h c 5y q 28 1 2e 2 2v 5 17 1 2m 1 2e 9 1c 1 mlp 3 1j 9 9o k 54 8 66 4 1 e 1o 3 a 6 1k 8 1y 8 c 6 38 b u 3 26 1 b 4 x 1 1j 9 e 2 a 2 2v o s a 6 2 6 2 6 9 7 1 7 1 1q 2 3i 2 a 6 8mc c n 4 1d 4 6su 2 2y 12 7 c 5 5 q 1 5 1 1 1 2 1 2 1 k4 6 1f 1 j 1 4 4 5 1 3r 2 1 1 5a 3 6 2 6 2 6 2 3 3 7 1 7 1 s 1 q 1 j 1 2 1 f 2 e y 3f 5 3 4 19 3 2g 1 d 3 1 1b 1a 3m t 3 1d f s 4 10 9 u 5 17 5 u 1 11 4 e 16 4e 2 a 6 10 4 10 4 14 8 1g b c 1 f 1 7 1 2 1 b 1 f 1 7 1 2 3 1g c 8n 9 m a 8 o 6 1 16 1 e 1s 6 2 1 1 18 1 2 3 1 2 n 1 20 8 9 1c j 1 2 5 x 3 r 5 r 12 1k 4 k 2 1e 1 2 5 8 1 3 1 t 2 3 4 a 7 9 7 1s w 13 4 c 9 1i 3 t 2 r 5 q 7 4 c 7 28 21 1j 1f d 1f 7 1a 8 a 6 12 3 t 8 2 5s v 1 16 1 3 2 2 g 6 1 12 1 1k 8 16 m q 12 s k n 9 26 4 10 9 1w a 1 2 p 7 a 6 1h 1 i 8 13 9 2o 1 k b i 1 1b 1q 7 1 1 1 4 1 f 1 b 6 1n 5 a 6 4 1 8 2 2 2 m 1 7 1 2 1 5 1 a 2 2 2 3 2 1 6 1 5 7 2 7 3 5 b a 1 1 2 1 1 12 1 a 1 1 2 1 1 4 1 a 1 2 8 2 t 2k 1 5 u 20 8 a 4m 1i 2 12 y 1x b a 6 d j 1m 6 a 6 k s r 2 f 4 n 55 1o 2s 2b c 8 2 1 2 8 1 2 1 u 1 2 2 c 9 a 1y 8 2 1a 2 b r 20 8 2b d 21 7 b 2d 8 2g y e a 6 9 1 19 1 e a t 3 w 2 m 1 e 21 7 1 2 1 18 3 1 1 2 1 9 8 a 6 6 1 2 1 11 1 2 1 6 7 a 6 18 4 a 6 2 6m p 7 h 1 15 3 t 2d 1 f 1e d pn 2u 90 c 8n 1s9 2r d uu a 32z 5 g7 5a1 1m 1c6 ft 7 v 1 a 4 29 1 a 6 u 2 6 a 1y a a 1 7 1 l 5 j c0 1m 5i 2j 5 p 2 p 18 23 4 1l 7 h 1s 5 b 7 9 5p7 10 y 2n 37 d pe e 1f 5y5 4 1 7 1 2 1 89 9 1 t 3 2 1 e 5 7 b0 1s4 2z 5 d 3 9 7 a 2 8 318 71 3 c4 6 n 1 3 8 x 2 1a 2 n 9 38 1o 6u a 92 a 1e 1q k c k c 2f 9 p 3r 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9h 1 84 2 ji f 5 1 f 28 t rn 3m e 7 1i 1m 1 h 2 7 1 2 1 5 5 1q x 1 34 19 3 e 2 a 4 2 8w v h 1m 5 1 cw 16 5y 17 4 1 5c v 1 m 8 2 68 7 1 4 1 2 1 f 1 5h 2 g 15 24 4 a 4 2 lt 1w 24 1p 5e 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h 1g 2 7i 18 4 2s c f 2 f 1 f 1 11 a 4v 1j t d 18 4 9 7 2 e 6 4a re 2 h 3 d 3 64 4 c 4 s 4 1k 8 a 6 14 8 u 2 c 4 2 e 9 13 9k 8 e 2 d 3 1z 1 1 3 i 1 d 3 c 5 43 1 2v sj wyq w 3dr 1 4ge 2 5rl f ha 1wi f2 15s 3t9 5 6ju upy 8qo qm 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 35u 1bem";
const IGNORABLE$1 = "4t 1 ip 1 jw 1 282 2 18z 2 2d 5 1kr 5 q 5 1d g 3ck 1 14ez g 6n 1 4g 1 27 9 119j 4 43z 8 h405 35s";
const NUMBER_SIGN$1 = "16o 6 5z 1 1d 1 ao 2 28 1 1g4a 1 f 1";
const WHITE_SPACE$1 = "9 5 i 1 2s 1 q 1 4bj 1 1vj b t 2 5 1 1b 1 334 1";
const LETTER$1 = "1t q 6 q 1b 1 a 1 4 1 5 n 1 v 1 cq 4 c e 5 7 1 1 1 3l 5 1 2 2 4 1 1 6 1 1 3 1 1 1 k 1 2b 1 3v 8 4m 1 12 1 2 6 15 2 2 1v r 4 4 19 17 z 2 1 2r 1 1 f 2 7 2 a 3 2 1 g 1 1 u t 2h b 1 o x 9 2 4 1 5 m 4 1 9 1 3 1 n p 7 b 5 o 1 7 g 16 1m 1i 3 1 i 1 7 a f g 4 8 2 2 2 m 1 7 1 1 3 4 3 1 g 1 d 2 1 3 e 2 a 1 8 6 4 2 2 m 1 7 1 2 1 2 1 2 v 4 1 1 j 3 g 9 1 3 1 m 1 7 1 2 1 5 3 1 i 1 f 2 n 1 b 8 2 2 2 m 1 7 1 2 1 5 3 1 u 2 1 3 f 1 h 1 1 6 3 3 1 4 3 2 1 1 1 2 3 2 3 3 3 c m 1 1g 8 1 3 1 n 1 g 3 1 q 3 1 2 2 2 u 1 4 8 1 3 1 n 1 a 1 5 3 1 u 3 1 2 f 2 h 9 1 3 1 15 2 1 g 1 5 3 8 3 o 6 5 i 3 o 1 9 1 1 2 7 1m 1c 1 2 c 7 1m 2 1 1 1 5 1 o 1 1 1 a 1 2 9 1 2 5 1 1 l 4 w 1 1r 8 1 10 r 5 37 17 k 1 g 6 4 4 3 1 3 2 7 3 4 d c 1 h 12 1 1 5 1 2 17 1 2r 2 6g 1 4 2 7 1 1 1 4 2 15 1 4 2 x 1 4 2 7 1 1 1 4 2 f 1 1l 1 4 2 1v 11 g g 2e 2 6 3 h8 2 h 1 q 5 23 6 8 7 i d j e i e d 1 3 f 1g z 1 4 1 1v 2h 7 5 2 y 1 1 5 1y a v 1d u 2 5 b 18 4 q 1i n 9 1h 2a 1 2l 1b h 8 1i u d 2 a 18 q 10 15 3 a 10 2 b 5 17 2 3 15 4 1 6 1 2 3 1 5 5c 1s 7q 2 6 2 12 2 6 2 8 1 1 1 1 1 1 1 v 2 1h 1 7 1 1 3 3 1 7 3 4 2 6 4 d 5 3 1 7 38 1 d 1 f h 2q 1 4 1 2 a 1 1 3 5 6 1 1 1 1 1 1 4 1 b 2 4 5 5 4 1 1g 2 22j 6d 6 4 3 2 c 12 1 1 5 1 2 1k 7 1 g n 9 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 28 1 d1 2 16 5 5 2 4 2e 6 3 1 2i 1 4 5 17 1 1f 1 16 h w 1c g e8 534 1s h3h 1v 1a 2 7h 3 g a 2 k 1b g v 2 1y 1d 9 2 2v 2 2b 4 1 e h 1 3 1 4 1 n t 1g e 1e 1q 6 3 1 1 2 b s a n p t 7 1b s 1 g 5 1 a a 5 1 15 n 3 1 8 k n 3 1 3 1e 1 1 3 2 2 5 2 1 1 1 o 3 2 b 7 3 c 6 2 6 2 6 9 7 1 7 1 17 1 e 2 2 2 37 t 8mc c n 4 1d 6is a6 2 2y 12 7 c 5 5 1 1 a 1 d 1 5 1 1 1 2 1 2 1 30 x a3 i 1s 2 1i 14 c 38 5 1 3r 10 q 6 q b 1m 1 u 3 6 2 6 2 6 2 3 z c 1 q 1 j 1 2 1 f 2 e y 3f at t 3 1d 1b w d k 1 8 6 12 a u 2 10 4 8 1c 4e i 10 4 10 4 14 8 1g c b 1 f 1 7 1 2 1 b 1 f 1 7 1 2 3 1g c 8n 9 m a 8 o 6 1 16 1 e 1s 6 2 1 1 18 1 2 3 1 2 n a n 9 v 1t j 1 2 a m a q 6 q 12 1k 6 2 1s 1 f 4 1 3 1 t 16 t 3 t z 8 1 s r 1i a m a j d i 32 21 1j 1f d 1f d 10 12 s 9 n 6y 16 6 2 g 6 h m h t a 1 8 m 16 i 1a l r n c 1h 1l 2 2 1 d 19 w p q 10 t 1 2 1 8 z 3 1 c 1c e 4 l 1 1 1 z i 1 p j 2 1r 7 1 1 1 4 1 f 1 a 7 1b 12 8 2 2 2 m 1 7 1 2 1 5 3 1 i 1 c 5 u a 1 1 2 1 1 12 1 1 p 1 1 1 18 1h i 4 k 3 u 1c k 2 1 1 54 1b 15 4 10 1c k 1 1n 17 d 1 1z r 11 7 55 18 38 1s v 8 2 1 2 8 1 2 1 o f 1 1 1 2m 8 2 13 g 1 1 1 s 1 a 14 7 1 l 1 b 1a j 1 i 21 h 1 51 x v 9 1 11 h 1 1d u 34 7 1 2 1 12 l 1 p 6 1 2 1 w e 1 n 18 l 1 6m j f 1 1 d 1 y 3g 1 27 pm 6e 5g 218 2p f ts j 4 p 32z 5 g7 5a1 u 1cy ft 7 v h 27 h u i 1c g 4 v l 5 j c0 19 5v 1s w p 2 p 18 23 5 1 1u d 1s 2 1 1 e 2 c 5p7 10 y 2n 37 d pe e 1f 5y5 4 1 7 1 2 1 89 9 1 t 3 2 1 e 5 7 b0 1s4 2z 5 d 3 9 7 a 4me 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9h 1 p 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 8 1f8 3m e 7 1i 1f 1c 1q 42 19 a 7 g 1 8x u i 18 dg s 6c u 2 1 5r v 1 3 1 2 1 7 2 5 9 2 68 7 1 4 1 2 1 f 1 5h 1n 1w 7 1 xg 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h 3es wyo w 3dr 1 4ge 2 5rl f ha 1wi f2 15u 3t7 5 6ju upy 8qo";
const UPPERCASE$1 = "1t q 2t n 1 7 x 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 3 2 1 1 1 2 1 3 2 4 1 2 1 3 3 2 1 2 1 1 1 1 1 2 1 1 2 1 1 2 1 3 1 1 1 2 3 1 7 1 2 1 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 7 2 1 2 2 1 1 4 1 1 1 1 1 1 1 1 81 1 1 1 3 1 8 1 6 1 1 3 1 1 1 2 1 h 1 9 z 1 2 3 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 5 1 2 1 1 2 2 1f 1c 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 12 289 12 1 1 5 1 k2 2e 1oz 1 6 17 2 3 8w 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 8 8 6 a 8 8 8 8 6 b 1 1 1 1 1 1 1 8 8 20 4 c 4 c 4 c 5 b 4 7a 1 4 1 3 3 2 3 2 1 3 5 6 1 1 1 1 1 1 4 2 4 a 2 5 1 q g j 1 mq q 1f4 1c 1c 1 1 3 2 1 1 1 1 1 1 4 1 1 2 1 8 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8 1 1 1 4 1 nyl 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 j 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 3r 1 1 1 1 1 1 1 1 1 1 1 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 a 1 1 1 1 2 1 1 1 1 1 1 1 1 4 1 1 1 2 1 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 5 1 5 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 4 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 4 1 i 1 om 2 gj7 q xx 14 3s 10 4c b 1 f 1 7 1 2 1d6 1f 4d m 27u w gw0 w 1s p k07 q q q q q q 1 1 2 2 1 2 2 2 4 1 8 q q q 2 1 4 2 8 1 7 r 2 1 4 1 5 1 1 3 7 r q q q q q q q q q q q u p x p x p x p x p x 1 1h1 1 7 1 1 1 2 1 3 1 m 1 1 1 1 1 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1vl y 1la q 6 q 6 q";
const CASED$1 = "1t q 6 q 1b 1 a 1 4 1 5 n 1 v 1 5f 1 4 4 5s 2 z 7 2 u 5 2o 1 16 4 2 2 2 4 1 1 6 1 1 3 1 1 1 k 1 2b 1 3v 8 4m 1 12 1 1 7 15 2 2 26r 12 1 1 5 1 2 17 1 4 io 2e 2 6 1oi b 5 17 2 3 1s 5c 1s 7q 2 6 2 12 2 6 2 8 1 1 1 1 1 1 1 v 2 1h 1 7 1 1 3 3 1 7 3 4 2 6 4 d 5 3 1 7 38 1 d 1 g g 2q 1 4 1 2 a 1 1 3 5 6 1 1 1 1 1 1 4 1 6 4 1 2 4 5 5 4 1 h w 3 2 mp 1g 1ee 6d 6 4 3 2 c 12 1 1 5 1 nwy 1a i u 3o 2u 3 4 1 26 4 1 e 6 1 3 mt 17 1 e 2 2 2 28 fnk 7 c 5 sp q 6 q x1 28 2o 10 4 10 38 b 1 f 1 7 1 2 1 b 1 f 1 7 1 2 cj 1 2 3 1 16 1 e xs 1f d 1f 2l m a m 26y 1s gv4 1s w p 2 p jzg 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9h 1 p 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 8 1f8 a 1 39 g 7 1i 1f 1c 1q 1oy 1w 1kc q 6 q 6 q";
const MARK$1 = "lc 27 1 w 7n 7 7b 19 1 1 1 2 1 2 1 3 1y b 1c l g 1 2t 7 2 6 2 2 1 4 z 1 u r 2j b 1m 9 9 1 o 4 1 9 1 3 1 5 17 3 1n 9 16 o 1 x 1i 3 1 i 1 7 a 2 t 3 1k 1 1 7 2 2 2 3 9 1 a 2 q 1 2 3 1k 1 1 5 4 2 2 3 3 1 u 2 3 1 b 3 1k 1 1 8 1 3 1 3 k 2 m 6 1 3 1k 1 1 7 2 2 2 3 5 5 a 2 u 1 1n 5 3 3 1 4 9 1 14 5 1j 1 1 7 1 3 1 4 7 2 b 2 t 3 1k 1 1 7 1 3 1 4 7 2 b 2 f 1 c 4 1j 2 1 7 1 3 1 4 9 1 a 2 t 3 1y 1 4 6 1 1 1 8 i 2 1p 1 2 7 c 8 2q 1 2 9 b 7 21 2 r 1 1 1 1 1 4 2 1d k 1 2 5 b 1 10 9 1 2s k n 4 4 3 1 3 2 7 3 4 d c 1 1 a 4 jj 3 qa 4 s 3 t 2 u 2 1u u 9 1 4n 2 y 1 3a c 4 c 63 5 1l a 1 t 2 1 1c 1t f 5 1b h 12 9 c 3 u d 1k e 1c k 48 3 1 l 4 1 6 1 2 3 5i 1s k0 x 2da 3 6m w fe 6 2x 2 n9w 4 1 a w 2 28 2 7k 1 3 1 4 1 n 5 4 1 2b 2 1e i q i d 1 12 8 p d 18 4 1b e 10 1 1v e c 1 8 2 19 3 1e 1 1 3 2 2 5 2 1 1 15 5 5 2 6k 8 1 2 fn4 1 ld g r1 1 6a 1 45 5 1ae 3 1 2 5 4 14 3 4 1 4l 2 fx 4 1t 5 8t 2 u 5 w g 1y b 1d 4 3e 3 1h f 15 1 2 2 b 3 19 b 7 1 1p 3 10 e g 2 18 1 c 3 1c e 8 4 1 2 2k c 6 1 2 1 4d c l 4 1j 2 1 7 2 2 2 3 9 1 a 2 2 7 3 5 1v 9 1 1 2 1 1 4 1 5 1 1 e 2 2a i n 1 29 k 6j 7 2 9 r 2 2a h 2y d 2t f 74 f 6t 6 1 2 2 4 1 1 1 2 3x 7 2 7 3 1 s a 14 7 1 4 8 1 9 b 1a g 5i 8 5j 8 1 8 2a m 1 e 3e 6 3 1 1 2 1 7 1 1 1u 5 1 2 1 5 2g 1 76 4 9 2 1 1 1c 7 3 5 n 1 44l 1 6 f 8ug i 1xc 5 1n 7 t4 1 1 1j 7 4 2l 2 f58 1 3mp 1a 2 n dc 2 1o 5 3 6 8 8 2 7 u 4 44 3 b 3 8 2 2 1 w 2 1ha 1j 4 1e 8 1 e 1 m 5 1 f 11s 7 1 h 2 7 1 2 1 5 2s 1 4g 7 af 1 1p 4 e4 4 72 2 6r 1 2 1 7 2 5 1 d6 7 31 7";
const VIRAMA$1 = "1u5 1 3j 1 3j 1 3j 1 3j 1 3j 1 3j 1 3j 1 3j 1 3g 1 2nt 1 rsx 1 59 1 6z 1 k91 1 36 1 7a 1 38 1 7r 1 6s 1 3j 1 70 1 3j 1 3a 1 aq 1 bq 1 gu 1";
const DIGIT$1 = "1c a 17q a 3q a 5i a bg a 3a a 3a a 3a a 3a a 3a a 3a a 3a a 3a a 3a a 2o a 3a a 1y a 7q a 1y a 1fq a 12 a 8c a 3k a 4m a 6 a 52 a 2e a 3q a 6 a r7q a iu a 12 a 5i a m a 2e a ba a geu a 13a a 1om a 6 a m4 a 3k a 1o a 40 a 7q a 9i a 3a a ae a 2u a 6 k 24 a bq a 2u a ie a 2e a 6u a 1y a 1i a 9y a d06 a 1t2 a 2e a 3q a eu a iuu a 250 1e 1ts a bq a dy a 6v a np a 3o6 a";
const LATIN$1 = "1t q 6 q 1b 1 f 1 5 n 1 v 1 ch 13 5 55n 12 6 1d 5 4 5 d 1 1y 1t 74 a9 1 d 1 g g 3u 2 6 1 r 1 h 15 253 w o82 2u 3 2b 4 1 e f mo 17 1 9 1 4 2 2 fpu 7 t6 q 6 q 1lx 6 1 16 1 e 16io 3m e 7 1i 12 2 b";
const IDEOGRAPH$1 = "9hj 1 p 9 e 3 qt 534 1s g74 hkw a6 2 2y n4o 5 sg9 wyo w 3dr 1 4ge 2 5rl f ha 1wi f2 15u 3t7 5 6ju";
const CJK$1 = "kq 2 2s4 74 5mo q 1 2h c 5y 1b 1 1 1 p 9 4 2 8 4 5 2e 6 3 1 2i 1 4 5 17 1 2m h w 1c 1b 1t v 29 1b 1 2g 4o 534 1s g74 1uo t hv 8mc c n 4 1d 6is a6 2 2y wc a 1 19 2 v 3 6 2 6 2 6 2 3 m4l 2 c 7 cmx 4 1 7 1 2 1 89 9 1 t 3 2 1 e 5 crb 1 2rj wyo w 3dr 1 4ge 2 5rl f ha 1wi f2 15u 3t7 5 6ju";
const JOINING$1 = "17k 17 z 2 1 2r 1 1 f 2 7 2 a 3 2 1 g 1 1 u t 1f 22 x 9 2 4 1 1x p 7 b 5 o 1 7 g 16 1m 1i 3 1 i 1 7 a f g 4 8 2 2 2 m 1 7 1 1 3 4 3 1 g 1 d 2 1 3 e 2 a 1 8 6 4 2 2 m 1 7 1 2 1 2 1 2 v 4 1 1 j 3 g 9 1 3 1 m 1 7 1 2 1 5 3 1 i 1 f 2 n 1 b 8 2 2 2 m 1 7 1 2 1 5 3 1 u 2 1 3 f 1 h 1 1 6 3 3 1 4 3 2 1 1 1 2 3 2 3 3 3 c m 1 1g 8 1 3 1 n 1 g 3 1 q 3 1 2 2 2 u 1 4 8 1 3 1 n 1 a 1 5 3 1 u 3 1 2 f 2 h 9 1 3 1 15 2 1 g 1 5 3 8 3 o 6 5 i 3 o 1 9 1 1 2 7 1m 1c 1 2 c 7 1m 2 1 1 1 5 1 o 1 1 1 a 1 2 9 1 2 5 1 1 l 4 w 1 1r 8 1 10 r 5 37 17 k 1 g 6 4 4 3 1 3 2 7 3 4 d c 1 19t i d j 26 1g z 1 4 1 1v 2h 7 5 2 y 1 1 ad 1h 2a 1 2l 1b h 8 1i u d 2 a 6 rpc 2 1 3 1 4 1 n t 1g e 1e 1q 6 3 1 1 2 1d n 1p 1b 19 5 1 a a 5 2p n 3 1 3 2 2o b 7 3 5n z fot 2q x a3 i 1s 2 1i 14 c 38 5 1 3r 26b 1 f 4 1 3 1 t 3u 8 1 s 4b i a6 10 bi 6 h m 1t m 16 i 1a l 1q 1h 1l 2 2 1 d 19 2b 10 t 1 2 1 1n 1c e 4 l 1 1 1 z i 1 p j 2 33 1b 12 8 2 2 2 m 1 7 1 2 1 5 3 1 i 1 c 5 u a 1 1 2 1 1 12 1 1 p 1 1 1 18 1h i 4 k 3 u 1c k 2 1 1 54 1b 15 4 10 1c k 1 1n 17 d 1 1z r 11 7 55 18 5w 7 2 1 2 8 1 2 1 o f 1 1 1 2m 8 2 13 g 1 1 1 s 1 a 14 7 1 l 1 b 1a j 1 30 1 6t 9 1 11 h 1 5b 7 1 2 1 12 l 1 p 6 1 2 1 w e 1 2g 1 7k 1 1 d 1 y czw u 2ea 19 oer 1w 7 1 xg 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h";
const UNSPACED$1 = "2rl 1m 5 s 11 2 1 1 1 5 1 o 1 1 1 n 2 5 1 1 1 7 1 a 2 4 80 4g 1cw 2m 2 a 6 a 9i u 2 5 b 18 4 q 6 b 3 y w 1r 1 t 2 b 6 a 6 e s7m 26 2 a 4 x 2p 2r o 5 lbk k s r 2 f 4 n";
const RIGHT_TO_LEFT$1 = "14u 1 1 1 2 1 2 1 9 r 4 6 j 1 2 1 1 1 d 1 1 1a y 3 1 2t f 2 7 2 a k 2 1 1 u t 2h b 1 e 17 9 2 4 1 3 o 4 1 9 1 3 1 7 f 1 p 5 1 1 b 5 w g 16 1bv7 1 1 a 1 d 1 5 1 1 1 2 1 2 1 3h g a3 i 1s 2 1i 14 d 37 5 1 3r 1s3 6 2 1 1 18 1 2 3 1 2 n 1 20 8 9 1c j 1 2 5 x 4 q 5 r 12 1k 4 k 2 1b f 4 1 3 1 t a 9 7 9 7 1s w 11 6 c 9 1i a m 2 r 5 q 7 4 c 7 28 21 1j 1f d 1f 7 16 12 s 9 n 8 2 6o 16 3 1 2 2 g 6 1 2 e m h 14 8 m b 9 m i 4 4 12 s k n 16o9 5h 2 9 1c 1w 7 1 4 a 4 2 lt 1w 24 1p 5e 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h";
const EMOJI_BASE$1 = "z 1 6 1 5 a 33 1 4 1 68d 1 c 1 60 1 m 1 2i 6 f 2 a7 2 c 1 4m 1 p b 4 3 5j 1 6f 2 a 1 9 1 1m 4 1 5 9 1 2 1 2 2 2 1 4 1 2 1 1 2 2 1 3 1 3 2 8 3 5 1 1 1 5 c b 2 2 1 1 2 1 1 i 1 2 2 i 6 1 1 1 2 3 2 5 1 2 2 4 2 b 2 5 2 2 1 5 2 1 1 1 2 k 2 5 6 1 4 2 1 4 1 2 1 2 6 1 1 2 1 1 1 1 1 6 1 3 1 6 1 a 2 f 1 2 1 4 1 1 1 4 3 1 1 b 2 1c 3 9 1 e 1 e 1 ac 2 cv 3 j 2 1f 1 4 1 yi 1 c 1 gp 1 1 1 2fze 1 a3 2 c 2 3m 1 n 1 k 1 7 1 5x 3 5 1 6 1 4 1 2 9 9 1 1t 1 4 1 l 1 2 2 1 3 2 2 7 1 4 3 j 1 1 1 1 1 3 5 5 d c 1 5 1 1 1 1 1 g 1 c 1 9 1 6 1 o 1 1 2 3 4 3 2 4 1 m 1 i 1 11 1 c 1 2 1 7 1 3 1 b 1 e 1 4 1 4 3 3 4 9 1 1 3 1 1 a 1 4 1 4 2 1h 2 5 o 7 2 2 7 d 1 2 4 2 1 k 1 2 1 8 2 9 1 5 3 c 3 8 3 2 1 1 1 4 1 6 1 3 1 6 1 l 1 3a 1 5 1 3 1 2 1 3 1 k 1 4 1 6 2 1 1 e 1 1 3 g 6 3 1 6 1 2 1";
const LOOK_ALIKE$1 = "4h 1 10 1 g 1 e 1 n 1 1e 3 u 2 17 1 4 1 8 1 4 1 3 1 f 2 f 1 4 2 1 3 5 6 10 3 14 1 5 2 j 1 k 1 4 1 f 1 1 1 5 2 4 1 k 1 6 1 3 1 j 1 2 1 3 2 5v 1 h 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 9 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 c 1 9 1 b 1 3 2 3 3 4 3 a 2 1 1 7 1 1 1 2 1 1 1 2 1 1 3 1 4 1 1 5 2 1 1 1 2 1 1 1 1 8 1 1 2 1 1 1 1 2 1 c 2 1 1 8 1 i 2 2 2 1g 2 a 2 1 1 2 1 e 1 4 2 a 1 w 1 a 1 d 4 13 1 7 1 1 1 5 1 a 2 1 1 2 1 9 1 4 1 2 1 3 2 3 2 1 2 1m 1 k 1 2 1 6 1 1 1 e 1 1i 1 v 1 p 1 3 1 1 1 2e 1 2 1 j 1 r 1 3 1 1 1 5k 1 9 3 6 1 1 1 a 1 2n 1 83 3 2 1 3g 1 3 1 2 1 3c 2 2 1 3f 1 2 1 p 1 s 1 1x 1 1 1 3h 1 r 1 2r 1 r 1 2r 1 r 1 s 2 1x 1 6 1 k 1 5p 1 3j 1 8j 1 o 1 y 1 9 2 e 1 2m 1 3 1 9 1 5 1 p 1 l 1 1 1 b 1 1n 1 38 1 1d 1 h 1 5r 1 5r 3 2 1 3 4 6 1 3 1 3 1 1 1 2 1 1 2 a 2 2 1 1 2 3 2 3 2 2 1 3 2 6 1 4 2 1m 1 s 1 w 1 1 1 2 1 q 1 s 1 k 1 3l 1 1m 2 9 1 13 1 4 1 g 1 o 1 b 1 5 1 6 1 u 1 2e 2 20 1 9 1 e 1 4 2 17 1 13 1 1k 1 3g 1 h0 1 1m 1 f 1 9l 1 1 1 45 3 g 1 x 1 5 1 1 1 1h 1 e 1 a 1 1 1 a 1 3 3 3 1 1w 1 n 1 8 1 7k 1 2k 1 4 1 5a 1 2f 1 41 1 d 1 23 1 7 5 1 4 1 2 2 5 3 1 2 1 3 1 1 1 1 6 1 2 4 1 1 1 1 1 7 5 m w 1r 1 2m 1 4 1 1 1 2 1 1 1 3d 1 s 1 1 1 1n 1 37 2 5 1 3m 1 78 2 33 1 h1 1 9d 2 51 1 24 1 fv 2 l 1 2 1 6 3 3 3 3 1 1 1 1 1 1 2 2 5 1 2 2 1 g 1 6 1 5 3 1 3 1 2 8 1 28 1 a 2 g 1 4 1 4 2 7 1 ix 1 7e 1 7 1 18 1 1k 1 5r 1 3f 4 4h 7 2 1 5 2 1 9 2 7 1 5 1 3 a 5 2 2 1 3 1 5 1 3 3 3 2 g 1 5 x 1 551 1 11 1 h44 5 1 2 1 2 1 2 1 5 2 2 2 3 1 1 1 1 1 3 m 1 a 1 18 1 j 1 n 1 6 1 i 1 1t 1 3c 1 2 1 28 2 1b 1 l 1 f 1 1k 1 8 d g 2 a 1 f 1 3 2 7 1 9 1 m 2 5 1 b 1 2 1 3 3 1x 1 3 1 1d 1 4d 2 b1 1 5w 1 2 1 7 1 5 1 3 2 5 1 3 1 7 1 8 2 g 1 b 1 1 1 f 1 a 1 5 1 4 2 4 1 e 1 fnl 7 4f 8 hv 1 2j 2 2i 4 1g q 6 q 1 1 2i 1 1c 1 b9 1 c 1 6u 1 3 2 2 1 5 1 1 1 2 3 8 3 2 1 5 1 4 3 1 1 q 1 11 1 b 2 6 1 5 1 1 1 3 1 1 1 2 1 1 1 3 1 1 1 69 1 g 1 5 1 4 1 b 1 g 1 a 1 2z 1 d 1 b 1 3 1 n 1 b 1 g 1 6 1 4 1 2 1 1 1 2 1 1 1 7 3 se 1 5 1 km 1 3 1 7 3 s 1 1v 1 y 1 s 1 1j 1 1 1 a 1 n3 2 3b 2 2q 1 s 2 3m 2 8r 1 5t 2 33 1 5 2 3n 1 6s 1 3f 2 59 1 5 1 3 1 3 2 b4 1 1 3 1 1 2 1 2 1 1 2 2 1 2 1 2 1 2 2 3 5 1 1 1 1 1 1 1 1 8 4 3 1 3 1 2 1 1 2 2 1 2 1 2 1 2 1 cp 1 1 1 aq 2 bb 1 5 2 ezj 1 1o 1 q 1 58 1 i 1 hl 1 7y 1 7 1 v 1 b 1 29 1 1 1 b 1 h 1 c 1 4 2 4 1 1 2 ihe 10 ea 1 eb 1 1f 1 5l 1 7 2 4 2 4 2 2 1 j 1 1j 1 7k 1 3 1 3s 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9g 2 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 1 3 1e 1ga 1 2 3 4 2 4 1 i 1 3 1 ce 2 3 1 bu 1 1 1 15g 1 3 1 tx 1 72 1 z 1 1r 1 r 1 3 1 ln 1 12n 1 6 1 1w 1 f 1 b 1 2 2 w3 a";
const STYLED$1 = "4q 1 f 1 5g 1 8g 1 1 2 3 2 14 3 56w 1 1 1 1 2 1 8 1 1 1 6 3 3 3 1 1 2 1 1 3 3 2 1 6 4 1i 1 3 1 q 1 j9 1 d 1 g 4 1 b 2q 1 7 5 1 4 1 1 3 5 6 1 3 1 1 1 1 2 1 3 1 2 4 1 b 5 m 1 3 1 4 1 2 5 3 1 4 1 2 4 m4 26 1hu 2 odv 4 h7w q 6 q 1my 1 12y8 q 1e8 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9e 57w q 1 2 3 q 6 q 6 q";
const NOTABLE$1 = "0 9 2 2 1 i 2n x 1 1 8 1 2 1 c 1 b 1 g 1 e 1 n 1 1e 3 u 2 17 1 4 1 8 1 4 1 3 1 f 2 f 1 4 2 1 3 5 6 10 3 14 1 5 2 j 1 k 1 4 1 f 1 1 1 5 2 4 1 k 1 6 1 3 1 j 1 2 1 3 2 4 1 1 2 3 2 14 3 s 34 f 1 h 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 9 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 c 1 9 1 b 1 3 2 3 3 4 3 a 2 1 1 7 1 1 1 2 1 1 1 2 1 1 3 1 4 1 1 5 2 1 1 1 2 1 1 1 1 8 1 1 2 1 1 1 1 2 1 c 2 1 1 8 1 i 2 2 2 9 7 10 2 a 2 1 1 2 1 e 1 4 2 a 1 w 1 a 1 d 4 13 1 7 1 1 1 5 1 a 2 1 1 2 1 9 1 4 1 2 1 3 2 3 2 1 2 b 1l 6 r 4 6 b 6 2 1 2 1 1 1 2 28 1 1 3 1 1 1 5 35 1 a 1 6 1 1 3 1 1 1 2 k 1 1o 2 2t e 1i 4 1 2 1d 2 f 1 s 2 1 1 b 5 y 5 31 1i 3 1 i 1 7 a 5 2 1 n 3 1k 1 1 7 2 2 2 3 9 1 a 2 2 1 3 1 2 1 g 1 2 3 1k 1 1 5 4 2 2 3 3 1 k 2 2 1 5 2 3 1 b 3 1k 1 1 8 1 3 1 3 k 2 2 1 2 1 g 6 1 3 s 1 r 1 1 7 2 2 2 3 5 5 a 2 2 1 1 1 p 1 1n 5 3 3 1 4 9 1 e 1 p 5 1j 1 1 7 1 3 1 4 7 2 b 2 2 1 q 3 1k 1 1 7 1 3 1 4 7 2 b 2 2 1 c 1 c 4 r 2 q 2 1 7 1 3 1 4 9 1 a 2 2 1 6 1 j 3 1y 1 4 6 1 1 1 8 i 2 1p 1 2 7 c 8 1 1 2o 1 2 9 b 7 1 1 1z 2 r 1 1 1 1 1 4 2 1d k 1 2 5 b 1 10 9 1 1p 1 o 1 d k 1 1 9 2 a 5 3 3 1 3 2 7 3 4 d c 1 1 a 4 r 1 3 1 9 1 5 1 p 1 l 1 1 1 b 1 1n 1 n 2 2j 1 1d 1 h 1 5r 1 3w 3 1s 3 2 1 3 4 6 1 3 1 3 1 1 1 2 1 1 2 a 2 2 1 1 2 3 2 3 2 2 1 3 2 6 1 4 2 1m 1 s 1 w 1 1 1 2 1 q 1 s 1 k 1 3l 1 1m 2 9 1 13 1 4 1 g 1 o 1 b 1 5 1 6 1 u 1 2e 2 20 1 9 1 e 1 4 2 17 1 f 4 k 1 7 3 t 2 f 1 e 2 1s w 9 1 2 1 16 5 39 2 y 1 3a c 4 c 63 5 15 1 f a 1 t 2 2 f 1 v 1t f 5 1b h 12 9 c 3 u d 1k e 1c k 22 3 g 1 x 1 5 1 1 1 g 3 1 l 4 1 6 2 1 3 a 1 a 1 1 1 a 1 3 3 3 1 5 1 1 1 1 2 1 8 1 1 1 6 3 3 3 1 1 2 1 1 3 3 2 1 6 4 5 1 n 1 8 1 f 1 3 1 q 1 4 1s 4d 1 2k 1 4 1 5a 1 24 5 6 1 h 7 1d g 1 1 d 1 g 4 1 b 8 1 d 1 p x h 1 7 5 1 4 1 2 2 5 3 1 2 1 3 1 1 1 1 6 1 2 4 1 1 1 1 1 7 5 m w 1r 1 2m 1 4 1 1 1 2 1 1 1 3d 1 s 1 1 1 1n 1 37 2 5 1 3m 1 4e 26 o 2 33 1 h1 1 12 1 8a 2 51 1 24 1 fv 2 f 2 4 1 2 1 6 3 3 3 3 1 1 1 1 1 1 2 2 5 1 2 2 1 g 1 6 1 5 3 1 3 1 2 8 1 i 3 1n 1 a 2 g 1 4 1 4 2 7 1 x 1 2o w ef 1 y 6 2x 2 3b 1 7 1 18 1 s 1 r 1 5r 1 3f 4 4h 7 2 1 5 2 1 9 2 7 1 5 1 3 a 5 2 2 1 3 1 5 1 3 3 3 2 g 1 5 x 1 551 1 11 1 h44 5 1 2 1 2 1 2 1 5 2 2 2 3 1 1 1 1 1 3 m 1 a 1 18 1 j 1 n 1 6 1 i 1 1t 1 3c 1 2 1 13 4 1 a q 2 4 2 15 1 l 1 f 3 1i 1 8 d g 2 a 1 f 1 3 2 7 1 9 1 m 2 5 1 b 1 2 1 3 3 1o 4 5 1 3 1 3 1 3 1 4 1 n 5 4 1 3 1 27 2 1e i 8 2 g i d 1 12 8 p d 18 4 1b e 10 1 1v e c 1 8 2 f 1 t 3 1e 1 1 3 2 2 5 2 1 1 15 5 5 2 1n 1 2 1 7 1 5 1 3 2 5 1 3 1 7 1 8 2 g 1 b 1 1 1 f 1 a 1 5 1 4 2 4 1 e 1 10 8 1 2 8pe 6io e8 7 m c 1 d 1 5 1 1 1 2 1 2 1 3h g a3 i 1s 2 1i 8 19 3 g g g 1 1 1q 5 1 3r 2 1 x q 6 q 1 1 1v 1 m 1 1c 1 7 d 1 2 am 1 c 1 35 1 3o 1 3 2 2 1 5 1 1 1 2 3 8 3 2 1 5 1 4 3 1 1 q 1 g 1 k 1 b 2 6 1 5 1 1 1 3 1 1 1 2 1 1 1 3 1 1 1 2b 5 3t 1 g 1 5 1 4 1 b 1 g 1 a 1 2z 1 d 1 b 1 3 1 n 1 b 1 g 1 6 1 4 1 2 1 1 1 2 1 1 1 7 3 hp 1 2i 6 2 1 1 18 1 2 3 1 2 n 1 20 8 9 1c j 1 2 5 x 4 q 5 r 12 1k 4 k 2 1e 1 2 5 8 1 3 1 t 2 3 4 a 7 9 7 1s w 13 4 c 9 1i a m 2 r 5 q 7 4 c 7 28 21 1j 1f d 1f 7 1a y s 3 5 1 n 8 2 6o 16 1 3 2 2 g 6 1 7 9 m 1 1k 8 16 m q 12 s k n 9 3 1h h 13 1 2 2 a 4 19 b 2 1 2 3 a 1 1e 3 x 1 2 e c 2 2 2 18 1 c 3 1c e 4 2 2 4 1 2 2k c 6 1 2 1 4d c l 4 1j 2 1 7 2 2 2 3 9 1 a 2 2 7 3 5 1v 9 1 1 2 1 1 4 1 5 1 1 1 2 b 2 2a i 4 2 h 1 29 k c 1 66 7 2 9 4 1 m 2 2a j 2w d 20 1 5 1 3 1 3 2 d f 74 f 2t 1 1 3 1 1 2 1 2 1 1 2 2 1 2 1 2 1 2 2 3 5 1 1 1 1 1 1 1 1 8 4 3 1 3 1 2 1 1 2 2 1 2 1 2 1 2 1 1p 6 1 2 2 4 1 1 1 2 3x 7 2 7 3 1 s a 14 7 1 4 8 1 9 b 1a g y 1 1 1 4h 8 5j 8 1 8 1 2 27 m 1 e 3e 6 3 1 1 2 1 7 1 1 1u 5 1 2 1 5 1u 1 5 2 e 1 76 4 9 2 1 1 1c 7 3 5 n 1 445 j 4 f 8ug i 1ox 1 1o 1 q 1 58 1 i 1 6 5 1n 7 fg 1 7y 1 7 1 v 1 b 1 29 1 1 1 b 1 h 1 c 1 4 2 4 1 1 2 b 1 1 1j 7 4 29 1 b 2 f57 2 1 4 376 10 ea 1 3 1a 2 n c9 1 12 2 b 1 10 1 b 5 3 m 2 7 u 4 28 1 7 2 4 2 4 2 2 1 j 1 n 3 b 3 8 2 2 1 2 1 t 2 6p 1 3 1 3s 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9g 2 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 1 3 1e e8 1j 4 1e 8 1 e 1 m 5 1 f x6 1 2 3 4 2 4 1 i 1 3 1 3i 7 1 h 2 7 1 2 1 5 2s 1 4g 7 9 2 3 1 a0 1 1p 5 1 1 e1 4 72 2 6r 1 2 1 7 2 5 1 7e 5h 2 g 15 24 4 a 4 2 lt 1w 24 1p 5e 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h gk q 1 2 3 q 6 q 6 q 6 1 12n 1 6 1 1w 1 f 1 b 1 2 2 w3 a sk 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 35u 1bem 2t4y";
const CANDIDATE_NAMES = "0=NULL;1=START OF HEADING;2=START OF TEXT;3=END OF TEXT;4=END OF TRANSMISSION;5=ENQUIRY;6=ACKNOWLEDGE;7=ALERT;8=BACKSPACE;b=LINE TABULATION;c=FORM FEED;d=CARRIAGE RETURN;e=SHIFT OUT;f=SHIFT IN;10=DATA LINK ESCAPE;11=DEVICE CONTROL ONE;12=DEVICE CONTROL TWO;13=DEVICE CONTROL THREE;14=DEVICE CONTROL FOUR;15=NEGATIVE ACKNOWLEDGE;16=SYNCHRONOUS IDLE;17=END OF TRANSMISSION BLOCK;18=CANCEL;19=END OF MEDIUM;1a=SUBSTITUTE;1b=ESCAPE;1c=INFORMATION SEPARATOR FOUR;1d=INFORMATION SEPARATOR THREE;1e=INFORMATION SEPARATOR TWO;1f=INFORMATION SEPARATOR ONE;7f=DELETE;80=PADDING CHARACTER;81=HIGH OCTET PRESET;82=BREAK PERMITTED HERE;83=NO BREAK HERE;84=INDEX;85=NEXT LINE;86=START OF SELECTED AREA;87=END OF SELECTED AREA;88=CHARACTER TABULATION SET;89=CHARACTER TABULATION WITH JUSTIFICATION;8a=LINE TABULATION SET;8b=PARTIAL LINE FORWARD;8c=PARTIAL LINE BACKWARD;8d=REVERSE LINE FEED;8e=SINGLE SHIFT TWO;8f=SINGLE SHIFT THREE;90=DEVICE CONTROL STRING;91=PRIVATE USE ONE;92=PRIVATE USE TWO;93=SET TRANSMIT STATE;94=CANCEL CHARACTER;95=MESSAGE WAITING;96=START OF GUARDED AREA;97=END OF GUARDED AREA;98=START OF STRING;99=SINGLE GRAPHIC CHARACTER INTRODUCER;9a=SINGLE CHARACTER INTRODUCER;9b=CONTROL SEQUENCE INTRODUCER;9c=STRING TERMINATOR;9d=OPERATING SYSTEM COMMAND;9e=PRIVACY MESSAGE;9f=APPLICATION PROGRAM COMMAND;ad=SOFT HYPHEN;34f=COMBINING GRAPHEME JOINER;600=ARABIC NUMBER SIGN;601=ARABIC SIGN SANAH;602=ARABIC FOOTNOTE MARKER;603=ARABIC SIGN SAFHA;604=ARABIC SIGN SAMVAT;605=ARABIC NUMBER MARK ABOVE;61c=ARABIC LETTER MARK;6dd=ARABIC END OF AYAH;70f=SYRIAC ABBREVIATION MARK;890=ARABIC POUND MARK ABOVE;891=ARABIC PIASTRE MARK ABOVE;8e2=ARABIC DISPUTED END OF AYAH;115f=HANGUL CHOSEONG FILLER;1160=HANGUL JUNGSEONG FILLER;17b4=KHMER VOWEL INHERENT AQ;17b5=KHMER VOWEL INHERENT AA;180b=MONGOLIAN FREE VARIATION SELECTOR ONE;180c=MONGOLIAN FREE VARIATION SELECTOR TWO;180d=MONGOLIAN FREE VARIATION SELECTOR THREE;180e=MONGOLIAN VOWEL SEPARATOR;180f=MONGOLIAN FREE VARIATION SELECTOR FOUR;200b=ZERO WIDTH SPACE;200c=ZERO WIDTH NON-JOINER;200d=ZERO WIDTH JOINER;200e=LEFT-TO-RIGHT MARK;200f=RIGHT-TO-LEFT MARK;2028=LINE SEPARATOR;2029=PARAGRAPH SEPARATOR;202a=LEFT-TO-RIGHT EMBEDDING;202b=RIGHT-TO-LEFT EMBEDDING;202c=POP DIRECTIONAL FORMATTING;202d=LEFT-TO-RIGHT OVERRIDE;202e=RIGHT-TO-LEFT OVERRIDE;2060=WORD JOINER;2061=FUNCTION APPLICATION;2062=INVISIBLE TIMES;2063=INVISIBLE SEPARATOR;2064=INVISIBLE PLUS;2066=LEFT-TO-RIGHT ISOLATE;2067=RIGHT-TO-LEFT ISOLATE;2068=FIRST STRONG ISOLATE;2069=POP DIRECTIONAL ISOLATE;206a=INHIBIT SYMMETRIC SWAPPING;206b=ACTIVATE SYMMETRIC SWAPPING;206c=INHIBIT ARABIC FORM SHAPING;206d=ACTIVATE ARABIC FORM SHAPING;206e=NATIONAL DIGIT SHAPES;206f=NOMINAL DIGIT SHAPES;2800=BRAILLE PATTERN BLANK;2d7f=TIFINAGH CONSONANT JOINER;3164=HANGUL FILLER;feff=ZERO WIDTH NO-BREAK SPACE;ffa0=HALFWIDTH HANGUL FILLER;fff9=INTERLINEAR ANNOTATION ANCHOR;fffa=INTERLINEAR ANNOTATION SEPARATOR;fffb=INTERLINEAR ANNOTATION TERMINATOR;fffc=OBJECT REPLACEMENT CHARACTER;1107f=BRAHMI NUMBER JOINER;110bd=KAITHI NUMBER SIGN;110cd=KAITHI NUMBER SIGN ABOVE;13430=EGYPTIAN HIEROGLYPH VERTICAL JOINER;13431=EGYPTIAN HIEROGLYPH HORIZONTAL JOINER;13432=EGYPTIAN HIEROGLYPH INSERT AT TOP START;13433=EGYPTIAN HIEROGLYPH INSERT AT BOTTOM START;13434=EGYPTIAN HIEROGLYPH INSERT AT TOP END;13435=EGYPTIAN HIEROGLYPH INSERT AT BOTTOM END;13436=EGYPTIAN HIEROGLYPH OVERLAY MIDDLE;13437=EGYPTIAN HIEROGLYPH BEGIN SEGMENT;13438=EGYPTIAN HIEROGLYPH END SEGMENT;13439=EGYPTIAN HIEROGLYPH INSERT AT MIDDLE;1343a=EGYPTIAN HIEROGLYPH INSERT AT TOP;1343b=EGYPTIAN HIEROGLYPH INSERT AT BOTTOM;1343c=EGYPTIAN HIEROGLYPH BEGIN ENCLOSURE;1343d=EGYPTIAN HIEROGLYPH END ENCLOSURE;1343e=EGYPTIAN HIEROGLYPH BEGIN WALLED ENCLOSURE;1343f=EGYPTIAN HIEROGLYPH END WALLED ENCLOSURE;13441=EGYPTIAN HIEROGLYPH FULL BLANK;13442=EGYPTIAN HIEROGLYPH HALF BLANK;16fe4=KHITAN SMALL SCRIPT FILLER;1bc9d=DUPLOYAN THICK LETTER SELECTOR;1bca0=SHORTHAND FORMAT LETTER OVERLAP;1bca1=SHORTHAND FORMAT CONTINUING OVERLAP;1bca2=SHORTHAND FORMAT DOWN STEP;1bca3=SHORTHAND FORMAT UP STEP;1d159=MUSICAL SYMBOL NULL NOTEHEAD;1d173=MUSICAL SYMBOL BEGIN BEAM;1d174=MUSICAL SYMBOL END BEAM;1d175=MUSICAL SYMBOL BEGIN TIE;1d176=MUSICAL SYMBOL END TIE;1d177=MUSICAL SYMBOL BEGIN SLUR;1d178=MUSICAL SYMBOL END SLUR;1d179=MUSICAL SYMBOL BEGIN PHRASE;1d17a=MUSICAL SYMBOL END PHRASE;e0001=LANGUAGE TAG;e0020=TAG SPACE;e0021=TAG EXCLAMATION MARK;e0022=TAG QUOTATION MARK;e0023=TAG NUMBER SIGN;e0024=TAG DOLLAR SIGN;e0025=TAG PERCENT SIGN;e0026=TAG AMPERSAND;e0027=TAG APOSTROPHE;e0028=TAG LEFT PARENTHESIS;e0029=TAG RIGHT PARENTHESIS;e002a=TAG ASTERISK;e002b=TAG PLUS SIGN;e002c=TAG COMMA;e002d=TAG HYPHEN-MINUS;e002e=TAG FULL STOP;e002f=TAG SOLIDUS;e0030=TAG DIGIT ZERO;e0031=TAG DIGIT ONE;e0032=TAG DIGIT TWO;e0033=TAG DIGIT THREE;e0034=TAG DIGIT FOUR;e0035=TAG DIGIT FIVE;e0036=TAG DIGIT SIX;e0037=TAG DIGIT SEVEN;e0038=TAG DIGIT EIGHT;e0039=TAG DIGIT NINE;e003a=TAG COLON;e003b=TAG SEMICOLON;e003c=TAG LESS-THAN SIGN;e003d=TAG EQUALS SIGN;e003e=TAG GREATER-THAN SIGN;e003f=TAG QUESTION MARK;e0040=TAG COMMERCIAL AT;e0041=TAG LATIN CAPITAL LETTER A;e0042=TAG LATIN CAPITAL LETTER B;e0043=TAG LATIN CAPITAL LETTER C;e0044=TAG LATIN CAPITAL LETTER D;e0045=TAG LATIN CAPITAL LETTER E;e0046=TAG LATIN CAPITAL LETTER F;e0047=TAG LATIN CAPITAL LETTER G;e0048=TAG LATIN CAPITAL LETTER H;e0049=TAG LATIN CAPITAL LETTER I;e004a=TAG LATIN CAPITAL LETTER J;e004b=TAG LATIN CAPITAL LETTER K;e004c=TAG LATIN CAPITAL LETTER L;e004d=TAG LATIN CAPITAL LETTER M;e004e=TAG LATIN CAPITAL LETTER N;e004f=TAG LATIN CAPITAL LETTER O;e0050=TAG LATIN CAPITAL LETTER P;e0051=TAG LATIN CAPITAL LETTER Q;e0052=TAG LATIN CAPITAL LETTER R;e0053=TAG LATIN CAPITAL LETTER S;e0054=TAG LATIN CAPITAL LETTER T;e0055=TAG LATIN CAPITAL LETTER U;e0056=TAG LATIN CAPITAL LETTER V;e0057=TAG LATIN CAPITAL LETTER W;e0058=TAG LATIN CAPITAL LETTER X;e0059=TAG LATIN CAPITAL LETTER Y;e005a=TAG LATIN CAPITAL LETTER Z;e005b=TAG LEFT SQUARE BRACKET;e005c=TAG REVERSE SOLIDUS;e005d=TAG RIGHT SQUARE BRACKET;e005e=TAG CIRCUMFLEX ACCENT;e005f=TAG LOW LINE;e0060=TAG GRAVE ACCENT;e0061=TAG LATIN SMALL LETTER A;e0062=TAG LATIN SMALL LETTER B;e0063=TAG LATIN SMALL LETTER C;e0064=TAG LATIN SMALL LETTER D;e0065=TAG LATIN SMALL LETTER E;e0066=TAG LATIN SMALL LETTER F;e0067=TAG LATIN SMALL LETTER G;e0068=TAG LATIN SMALL LETTER H;e0069=TAG LATIN SMALL LETTER I;e006a=TAG LATIN SMALL LETTER J;e006b=TAG LATIN SMALL LETTER K;e006c=TAG LATIN SMALL LETTER L;e006d=TAG LATIN SMALL LETTER M;e006e=TAG LATIN SMALL LETTER N;e006f=TAG LATIN SMALL LETTER O;e0070=TAG LATIN SMALL LETTER P;e0071=TAG LATIN SMALL LETTER Q;e0072=TAG LATIN SMALL LETTER R;e0073=TAG LATIN SMALL LETTER S;e0074=TAG LATIN SMALL LETTER T;e0075=TAG LATIN SMALL LETTER U;e0076=TAG LATIN SMALL LETTER V;e0077=TAG LATIN SMALL LETTER W;e0078=TAG LATIN SMALL LETTER X;e0079=TAG LATIN SMALL LETTER Y;e007a=TAG LATIN SMALL LETTER Z;e007b=TAG LEFT CURLY BRACKET;e007c=TAG VERTICAL LINE;e007d=TAG RIGHT CURLY BRACKET;e007e=TAG TILDE;e007f=CANCEL TAG";
const STYLED_LETTERS = "aa=a;ba=o;17f=s;2b0=h;2b2=j;2b3=r;2b7=w;2b8=y;2e1=l;2e2=s;2e3=x;1d2c=A;1d2e=B;1d30=D;1d31=E;1d33=G;1d34=H;1d35=I;1d36=J;1d37=K;1d38=L;1d39=M;1d3a=N;1d3c=O;1d3e=P;1d3f=R;1d40=T;1d41=U;1d42=W;1d43=a;1d47=b;1d48=d;1d49=e;1d4d=g;1d4f=k;1d50=m;1d52=o;1d56=p;1d57=t;1d58=u;1d5b=v;1d62=i;1d63=r;1d64=u;1d65=v;1d9c=c;1da0=f;1dbb=z;2071=i;207f=n;2090=a;2091=e;2092=o;2093=x;2095=h;2096=k;2097=l;2098=m;2099=n;209a=p;209b=s;209c=t;209d=w;209e=y;209f=z;2102=C;210a=g;210b=H;210c=H;210d=H;210e=h;2110=I;2111=I;2112=L;2113=l;2115=N;2119=P;211a=Q;211b=R;211c=R;211d=R;2124=Z;2128=Z;212a=K;212c=B;212d=C;212f=e;2130=E;2131=F;2133=M;2134=o;2139=i;2145=D;2146=d;2147=e;2148=i;2149=j;2160=I;2164=V;2169=X;216c=L;216d=C;216e=D;216f=M;2170=i;2174=v;2179=x;217c=l;217d=c;217e=d;217f=m;249c=a;249d=b;249e=c;249f=d;24a0=e;24a1=f;24a2=g;24a3=h;24a4=i;24a5=j;24a6=k;24a7=l;24a8=m;24a9=n;24aa=o;24ab=p;24ac=q;24ad=r;24ae=s;24af=t;24b0=u;24b1=v;24b2=w;24b3=x;24b4=y;24b5=z;24b6=A;24b7=B;24b8=C;24b9=D;24ba=E;24bb=F;24bc=G;24bd=H;24be=I;24bf=J;24c0=K;24c1=L;24c2=M;24c3=N;24c4=O;24c5=P;24c6=Q;24c7=R;24c8=S;24c9=T;24ca=U;24cb=V;24cc=W;24cd=X;24ce=Y;24cf=Z;24d0=a;24d1=b;24d2=c;24d3=d;24d4=e;24d5=f;24d6=g;24d7=h;24d8=i;24d9=j;24da=k;24db=l;24dc=m;24dd=n;24de=o;24df=p;24e0=q;24e1=r;24e2=s;24e3=t;24e4=u;24e5=v;24e6=w;24e7=x;24e8=y;24e9=z;2c7c=j;2c7d=V;a7f1=S;a7f2=C;a7f3=F;a7f4=Q;ff21=A;ff22=B;ff23=C;ff24=D;ff25=E;ff26=F;ff27=G;ff28=H;ff29=I;ff2a=J;ff2b=K;ff2c=L;ff2d=M;ff2e=N;ff2f=O;ff30=P;ff31=Q;ff32=R;ff33=S;ff34=T;ff35=U;ff36=V;ff37=W;ff38=X;ff39=Y;ff3a=Z;ff41=a;ff42=b;ff43=c;ff44=d;ff45=e;ff46=f;ff47=g;ff48=h;ff49=i;ff4a=j;ff4b=k;ff4c=l;ff4d=m;ff4e=n;ff4f=o;ff50=p;ff51=q;ff52=r;ff53=s;ff54=t;ff55=u;ff56=v;ff57=w;ff58=x;ff59=y;ff5a=z;107a5=q;1ccd6=A;1ccd7=B;1ccd8=C;1ccd9=D;1ccda=E;1ccdb=F;1ccdc=G;1ccdd=H;1ccde=I;1ccdf=J;1cce0=K;1cce1=L;1cce2=M;1cce3=N;1cce4=O;1cce5=P;1cce6=Q;1cce7=R;1cce8=S;1cce9=T;1ccea=U;1cceb=V;1ccec=W;1cced=X;1ccee=Y;1ccef=Z;1d400=A;1d401=B;1d402=C;1d403=D;1d404=E;1d405=F;1d406=G;1d407=H;1d408=I;1d409=J;1d40a=K;1d40b=L;1d40c=M;1d40d=N;1d40e=O;1d40f=P;1d410=Q;1d411=R;1d412=S;1d413=T;1d414=U;1d415=V;1d416=W;1d417=X;1d418=Y;1d419=Z;1d41a=a;1d41b=b;1d41c=c;1d41d=d;1d41e=e;1d41f=f;1d420=g;1d421=h;1d422=i;1d423=j;1d424=k;1d425=l;1d426=m;1d427=n;1d428=o;1d429=p;1d42a=q;1d42b=r;1d42c=s;1d42d=t;1d42e=u;1d42f=v;1d430=w;1d431=x;1d432=y;1d433=z;1d434=A;1d435=B;1d436=C;1d437=D;1d438=E;1d439=F;1d43a=G;1d43b=H;1d43c=I;1d43d=J;1d43e=K;1d43f=L;1d440=M;1d441=N;1d442=O;1d443=P;1d444=Q;1d445=R;1d446=S;1d447=T;1d448=U;1d449=V;1d44a=W;1d44b=X;1d44c=Y;1d44d=Z;1d44e=a;1d44f=b;1d450=c;1d451=d;1d452=e;1d453=f;1d454=g;1d456=i;1d457=j;1d458=k;1d459=l;1d45a=m;1d45b=n;1d45c=o;1d45d=p;1d45e=q;1d45f=r;1d460=s;1d461=t;1d462=u;1d463=v;1d464=w;1d465=x;1d466=y;1d467=z;1d468=A;1d469=B;1d46a=C;1d46b=D;1d46c=E;1d46d=F;1d46e=G;1d46f=H;1d470=I;1d471=J;1d472=K;1d473=L;1d474=M;1d475=N;1d476=O;1d477=P;1d478=Q;1d479=R;1d47a=S;1d47b=T;1d47c=U;1d47d=V;1d47e=W;1d47f=X;1d480=Y;1d481=Z;1d482=a;1d483=b;1d484=c;1d485=d;1d486=e;1d487=f;1d488=g;1d489=h;1d48a=i;1d48b=j;1d48c=k;1d48d=l;1d48e=m;1d48f=n;1d490=o;1d491=p;1d492=q;1d493=r;1d494=s;1d495=t;1d496=u;1d497=v;1d498=w;1d499=x;1d49a=y;1d49b=z;1d49c=A;1d49e=C;1d49f=D;1d4a2=G;1d4a5=J;1d4a6=K;1d4a9=N;1d4aa=O;1d4ab=P;1d4ac=Q;1d4ae=S;1d4af=T;1d4b0=U;1d4b1=V;1d4b2=W;1d4b3=X;1d4b4=Y;1d4b5=Z;1d4b6=a;1d4b7=b;1d4b8=c;1d4b9=d;1d4bb=f;1d4bd=h;1d4be=i;1d4bf=j;1d4c0=k;1d4c1=l;1d4c2=m;1d4c3=n;1d4c5=p;1d4c6=q;1d4c7=r;1d4c8=s;1d4c9=t;1d4ca=u;1d4cb=v;1d4cc=w;1d4cd=x;1d4ce=y;1d4cf=z;1d4d0=A;1d4d1=B;1d4d2=C;1d4d3=D;1d4d4=E;1d4d5=F;1d4d6=G;1d4d7=H;1d4d8=I;1d4d9=J;1d4da=K;1d4db=L;1d4dc=M;1d4dd=N;1d4de=O;1d4df=P;1d4e0=Q;1d4e1=R;1d4e2=S;1d4e3=T;1d4e4=U;1d4e5=V;1d4e6=W;1d4e7=X;1d4e8=Y;1d4e9=Z;1d4ea=a;1d4eb=b;1d4ec=c;1d4ed=d;1d4ee=e;1d4ef=f;1d4f0=g;1d4f1=h;1d4f2=i;1d4f3=j;1d4f4=k;1d4f5=l;1d4f6=m;1d4f7=n;1d4f8=o;1d4f9=p;1d4fa=q;1d4fb=r;1d4fc=s;1d4fd=t;1d4fe=u;1d4ff=v;1d500=w;1d501=x;1d502=y;1d503=z;1d504=A;1d505=B;1d507=D;1d508=E;1d509=F;1d50a=G;1d50d=J;1d50e=K;1d50f=L;1d510=M;1d511=N;1d512=O;1d513=P;1d514=Q;1d516=S;1d517=T;1d518=U;1d519=V;1d51a=W;1d51b=X;1d51c=Y;1d51e=a;1d51f=b;1d520=c;1d521=d;1d522=e;1d523=f;1d524=g;1d525=h;1d526=i;1d527=j;1d528=k;1d529=l;1d52a=m;1d52b=n;1d52c=o;1d52d=p;1d52e=q;1d52f=r;1d530=s;1d531=t;1d532=u;1d533=v;1d534=w;1d535=x;1d536=y;1d537=z;1d538=A;1d539=B;1d53b=D;1d53c=E;1d53d=F;1d53e=G;1d540=I;1d541=J;1d542=K;1d543=L;1d544=M;1d546=O;1d54a=S;1d54b=T;1d54c=U;1d54d=V;1d54e=W;1d54f=X;1d550=Y;1d552=a;1d553=b;1d554=c;1d555=d;1d556=e;1d557=f;1d558=g;1d559=h;1d55a=i;1d55b=j;1d55c=k;1d55d=l;1d55e=m;1d55f=n;1d560=o;1d561=p;1d562=q;1d563=r;1d564=s;1d565=t;1d566=u;1d567=v;1d568=w;1d569=x;1d56a=y;1d56b=z;1d56c=A;1d56d=B;1d56e=C;1d56f=D;1d570=E;1d571=F;1d572=G;1d573=H;1d574=I;1d575=J;1d576=K;1d577=L;1d578=M;1d579=N;1d57a=O;1d57b=P;1d57c=Q;1d57d=R;1d57e=S;1d57f=T;1d580=U;1d581=V;1d582=W;1d583=X;1d584=Y;1d585=Z;1d586=a;1d587=b;1d588=c;1d589=d;1d58a=e;1d58b=f;1d58c=g;1d58d=h;1d58e=i;1d58f=j;1d590=k;1d591=l;1d592=m;1d593=n;1d594=o;1d595=p;1d596=q;1d597=r;1d598=s;1d599=t;1d59a=u;1d59b=v;1d59c=w;1d59d=x;1d59e=y;1d59f=z;1d5a0=A;1d5a1=B;1d5a2=C;1d5a3=D;1d5a4=E;1d5a5=F;1d5a6=G;1d5a7=H;1d5a8=I;1d5a9=J;1d5aa=K;1d5ab=L;1d5ac=M;1d5ad=N;1d5ae=O;1d5af=P;1d5b0=Q;1d5b1=R;1d5b2=S;1d5b3=T;1d5b4=U;1d5b5=V;1d5b6=W;1d5b7=X;1d5b8=Y;1d5b9=Z;1d5ba=a;1d5bb=b;1d5bc=c;1d5bd=d;1d5be=e;1d5bf=f;1d5c0=g;1d5c1=h;1d5c2=i;1d5c3=j;1d5c4=k;1d5c5=l;1d5c6=m;1d5c7=n;1d5c8=o;1d5c9=p;1d5ca=q;1d5cb=r;1d5cc=s;1d5cd=t;1d5ce=u;1d5cf=v;1d5d0=w;1d5d1=x;1d5d2=y;1d5d3=z;1d5d4=A;1d5d5=B;1d5d6=C;1d5d7=D;1d5d8=E;1d5d9=F;1d5da=G;1d5db=H;1d5dc=I;1d5dd=J;1d5de=K;1d5df=L;1d5e0=M;1d5e1=N;1d5e2=O;1d5e3=P;1d5e4=Q;1d5e5=R;1d5e6=S;1d5e7=T;1d5e8=U;1d5e9=V;1d5ea=W;1d5eb=X;1d5ec=Y;1d5ed=Z;1d5ee=a;1d5ef=b;1d5f0=c;1d5f1=d;1d5f2=e;1d5f3=f;1d5f4=g;1d5f5=h;1d5f6=i;1d5f7=j;1d5f8=k;1d5f9=l;1d5fa=m;1d5fb=n;1d5fc=o;1d5fd=p;1d5fe=q;1d5ff=r;1d600=s;1d601=t;1d602=u;1d603=v;1d604=w;1d605=x;1d606=y;1d607=z;1d608=A;1d609=B;1d60a=C;1d60b=D;1d60c=E;1d60d=F;1d60e=G;1d60f=H;1d610=I;1d611=J;1d612=K;1d613=L;1d614=M;1d615=N;1d616=O;1d617=P;1d618=Q;1d619=R;1d61a=S;1d61b=T;1d61c=U;1d61d=V;1d61e=W;1d61f=X;1d620=Y;1d621=Z;1d622=a;1d623=b;1d624=c;1d625=d;1d626=e;1d627=f;1d628=g;1d629=h;1d62a=i;1d62b=j;1d62c=k;1d62d=l;1d62e=m;1d62f=n;1d630=o;1d631=p;1d632=q;1d633=r;1d634=s;1d635=t;1d636=u;1d637=v;1d638=w;1d639=x;1d63a=y;1d63b=z;1d63c=A;1d63d=B;1d63e=C;1d63f=D;1d640=E;1d641=F;1d642=G;1d643=H;1d644=I;1d645=J;1d646=K;1d647=L;1d648=M;1d649=N;1d64a=O;1d64b=P;1d64c=Q;1d64d=R;1d64e=S;1d64f=T;1d650=U;1d651=V;1d652=W;1d653=X;1d654=Y;1d655=Z;1d656=a;1d657=b;1d658=c;1d659=d;1d65a=e;1d65b=f;1d65c=g;1d65d=h;1d65e=i;1d65f=j;1d660=k;1d661=l;1d662=m;1d663=n;1d664=o;1d665=p;1d666=q;1d667=r;1d668=s;1d669=t;1d66a=u;1d66b=v;1d66c=w;1d66d=x;1d66e=y;1d66f=z;1d670=A;1d671=B;1d672=C;1d673=D;1d674=E;1d675=F;1d676=G;1d677=H;1d678=I;1d679=J;1d67a=K;1d67b=L;1d67c=M;1d67d=N;1d67e=O;1d67f=P;1d680=Q;1d681=R;1d682=S;1d683=T;1d684=U;1d685=V;1d686=W;1d687=X;1d688=Y;1d689=Z;1d68a=a;1d68b=b;1d68c=c;1d68d=d;1d68e=e;1d68f=f;1d690=g;1d691=h;1d692=i;1d693=j;1d694=k;1d695=l;1d696=m;1d697=n;1d698=o;1d699=p;1d69a=q;1d69b=r;1d69c=s;1d69d=t;1d69e=u;1d69f=v;1d6a0=w;1d6a1=x;1d6a2=y;1d6a3=z;1f110=A;1f111=B;1f112=C;1f113=D;1f114=E;1f115=F;1f116=G;1f117=H;1f118=I;1f119=J;1f11a=K;1f11b=L;1f11c=M;1f11d=N;1f11e=O;1f11f=P;1f120=Q;1f121=R;1f122=S;1f123=T;1f124=U;1f125=V;1f126=W;1f127=X;1f128=Y;1f129=Z;1f12b=C;1f12c=R;1f130=A;1f131=B;1f132=C;1f133=D;1f134=E;1f135=F;1f136=G;1f137=H;1f138=I;1f139=J;1f13a=K;1f13b=L;1f13c=M;1f13d=N;1f13e=O;1f13f=P;1f140=Q;1f141=R;1f142=S;1f143=T;1f144=U;1f145=V;1f146=W;1f147=X;1f148=Y;1f149=Z;1f150=A;1f151=B;1f152=C;1f153=D;1f154=E;1f155=F;1f156=G;1f157=H;1f158=I;1f159=J;1f15a=K;1f15b=L;1f15c=M;1f15d=N;1f15e=O;1f15f=P;1f160=Q;1f161=R;1f162=S;1f163=T;1f164=U;1f165=V;1f166=W;1f167=X;1f168=Y;1f169=Z;1f170=A;1f171=B;1f172=C;1f173=D;1f174=E;1f175=F;1f176=G;1f177=H;1f178=I;1f179=J;1f17a=K;1f17b=L;1f17c=M;1f17d=N;1f17e=O;1f17f=P;1f180=Q;1f181=R;1f182=S;1f183=T;1f184=U;1f185=V;1f186=W;1f187=X;1f188=Y;1f189=Z";
const LETTER_MARKS = "363=a;364=e;365=i;366=o;367=u;368=c;369=d;36a=h;36b=m;36c=r;36d=t;36e=v;36f=x;1abf=w;1dca=r;1dda=g;1ddb=g;1ddc=k;1ddd=l;1dde=l;1ddf=m;1de0=n;1de1=n;1de2=r;1de4=s;1de6=z;1de8=b;1deb=f;1dee=p;1df1=w";
const widthOf = (point) => point > 65535 ? 2 : 1;
const isBetween = (point, first, last) => point >= first && point <= last;
function pointAt(text, index) {
	return index < text.length ? text.codePointAt(index) : -1;
}
function pointBefore(text, index) {
	if (index <= 0) return -1;
	const pair = index > 1 ? text.codePointAt(index - 2) : 0;
	return pair > 65535 ? pair : text.charCodeAt(index - 1);
}
function pointBeside(text, index, direction) {
	return direction > 0 ? pointAt(text, index) : pointBefore(text, index);
}
function pointPast(text, index, direction, most, skipped) {
	for (let at = index, count = 0; count <= most; count++) {
		const point = pointBeside(text, at, direction);
		if (!skipped(point)) return point;
		at += direction * widthOf(point);
	}
	return -1;
}
function pointsOf(text) {
	return Array.from(text, (character) => character.codePointAt(0));
}
function notationOf(point) {
	return `U+${point.toString(16).toUpperCase().padStart(4, "0")}`;
}
// src/unicode/point-set.ts
const CODE_SPACE = 1114112;
function decodeRanges(encoded) {
	const distances = encoded.split(" ");
	const ranges = [];
	for (let index = 0, end = 0; index < distances.length; index += 2) {
		const start = end + parseInt(distances[index], 36);
		ranges.push([start, end = start + parseInt(distances[index + 1], 36)]);
	}
	return ranges;
}
const NOT_PLAIN = /[^\t\n -~]/g;
const ASCII_RUN = 16;
var PointSet = class {
	constructor(...tables) {
		this.tables = tables;
	}
	has(point) {
		return point !== -1 && (this.members ?? this.decode())[point] === 1;
	}
	next(text, from) {
		for (NOT_PLAIN.lastIndex = from; NOT_PLAIN.test(text);) {
			const members = this.members ?? this.decode();
			let at = NOT_PLAIN.lastIndex - 1;
			for (let ascii = 0; ascii < ASCII_RUN && at < text.length;) {
				const point = text.codePointAt(at);
				if (members[point] === 1) return at;
				ascii = point < 128 ? ascii + 1 : 0;
				at += widthOf(point);
			}
			NOT_PLAIN.lastIndex = at;
		}
		return -1;
	}
	decode() {
		this.members = new Uint8Array(CODE_SPACE);
		for (const table of this.tables) for (const { 0: start, 1: end } of decodeRanges(table)) this.members.fill(1, start, end);
		return this.members;
	}
};
// src/unicode/candidates.ts
const CANDIDATES = new PointSet(CANDIDATE, UNASSIGNED);
const UNASSIGNED_POINTS = new PointSet(UNASSIGNED);
function isCandidate(point) {
	return CANDIDATES.has(point);
}
function nextCandidate(text, from) {
	let index = CANDIDATES.next(text, from);
	while (index >= 0 && isCrlf(text, index)) index = CANDIDATES.next(text, index + 2);
	return index;
}
function isCrlf(text, index) {
	return text.charCodeAt(index) === 13 && text.charCodeAt(index + 1) === 10;
}
function mayConceal(text) {
	return nextCandidate(text, 0) >= 0;
}
const isDirectionMark = (point) => point === 8206 || point === 8207 || point === 1564;
const isBidiControl = (point) => isDirectionMark(point) || isBetween(point, 8234, 8238) || isBetween(point, 8294, 8297);
const isSelector = (point) => isBetween(point, 65024, 65039) || isBetween(point, 917760, 917999) || isBetween(point, 6155, 6159) && point !== 6158;
const isNoncharacter = (point) => isBetween(point, 64976, 65007) || (point & 65534) === 65534;
const isSurrogate = (point) => isBetween(point, 55296, 57343);
const isPrivateUse = (point) => isBetween(point, 57344, 63743) || point >= 983040 && !isNoncharacter(point);
const isUndefined = (point) => isPrivateUse(point) || UNASSIGNED_POINTS.has(point);
const isSeparator = (point) => isBetween(point, 11, 13) || point === 133 || point === 8232 || point === 8233;
function kindOf(point) {
	if (isBetween(point, 917504, 917631)) return "tag";
	if (point < 160 || isSeparator(point) || isSurrogate(point) || isNoncharacter(point)) return "control";
	if (isSelector(point)) return "selector";
	if (isBidiControl(point)) return "bidi";
	if (isPrivateUse(point)) return "private";
	return UNASSIGNED_POINTS.has(point) ? "unassigned" : "invisible";
}
// src/unicode/splice.ts
const BATCH = 4096;
function splice(text, spans, replace) {
	let result = "";
	let parts = [];
	let from = 0;
	for (const span of spans) {
		if (parts.push(text.slice(from, span.start), replace(span)) >= BATCH) {
			result += parts.join("");
			parts = [];
		}
		from = span.end;
	}
	return result + parts.join("") + text.slice(from);
}
// src/unicode/reveal.ts
function* candidatesFrom(text, first) {
	for (let start = first; start >= 0;) {
		const end = start + widthOf(pointAt(text, start));
		yield {
			start,
			end
		};
		start = CANDIDATES.next(text, end);
	}
}
function respell$1(text, spell) {
	const first = CANDIDATES.next(text, 0);
	return first < 0 ? text : splice(text, candidatesFrom(text, first), spell);
}
function reveal(text) {
	return respell$1(text, ({ start }) => `<${notationOf(pointAt(text, start))}>`);
}
function escapeConcealed(json) {
	const escape = (index) => "\\u" + json.charCodeAt(index).toString(16).padStart(4, "0");
	return respell$1(json, ({ start, end }) => escape(start) + (end - start > 1 ? escape(start + 1) : ""));
}
function excerpt(text, length) {
	if (text.length <= length) return text;
	if (length < 1) return "";
	const splitsPair = (text.codePointAt(length - 2) ?? 0) > 65535;
	return `${text.slice(0, length - (splitsPair ? 2 : 1))}\u2026`;
}
// src/unicode/properties.ts
const IGNORABLE = new PointSet(IGNORABLE$1);
const NUMBER_SIGN = new PointSet(NUMBER_SIGN$1);
const WHITE_SPACE = new PointSet(WHITE_SPACE$1);
const LETTER = new PointSet(LETTER$1);
const MARK = new PointSet(MARK$1);
const VIRAMA = new PointSet(VIRAMA$1);
const DIGIT = new PointSet(DIGIT$1);
const UPPERCASE = new PointSet(UPPERCASE$1);
const CASED = new PointSet(CASED$1);
const LATIN = new PointSet(LATIN$1);
const IDEOGRAPH = new PointSet(IDEOGRAPH$1);
const CJK = new PointSet(CJK$1);
const JOINING = new PointSet(JOINING$1);
const UNSPACED = new PointSet(UNSPACED$1);
const RIGHT_TO_LEFT = new PointSet(RIGHT_TO_LEFT$1);
const EMOJI_BASE = new PointSet(EMOJI_BASE$1);
const LOOK_ALIKE = new PointSet(LOOK_ALIKE$1);
const STYLED = new PointSet(STYLED$1);
const NOTABLE = new PointSet(NOTABLE$1, UNASSIGNED);
function lazyMap(encoded) {
	let map;
	const entry = (pair) => [parseInt(pair, 16), pair.slice(pair.indexOf("=") + 1)];
	return (point) => (map ??= new Map(encoded.split(";").map(entry))).get(point);
}
const listedName = lazyMap(CANDIDATE_NAMES);
const plainLetterOf = lazyMap(STYLED_LETTERS);
const letterOfMark = lazyMap(LETTER_MARKS);
let scripts;
function scriptOf(point) {
	scripts ??= Object.entries(require("../tables/scripts.json")).flatMap(([name, encoded]) => decodeRanges(encoded).map(([start, end]) => ({
		start,
		end,
		name
	}))).sort((a, b) => a.start - b.start);
	const range = scripts[lastAtMost(scripts, point, ({ start }) => start)];
	return range && point < range.end ? range.name : "Unknown";
}
const BELL = 7;
const CSI = 155;
const STRING_TERMINATOR = 156;
const OSC = 157;
const opensString = (code) => code === 144 || code === 152 || isBetween(code, OSC, 159);
function sequenceEnd(text, index) {
	const first = text.charCodeAt(index);
	if (first !== 27 && !isBetween(first, 144, 159)) return index;
	const code = first === 27 ? text.charCodeAt(index + 1) + 64 : first;
	const body = index + (first === 27 ? 2 : 1);
	if (code === CSI) {
		const end = controlSequenceEnd(text, body);
		return end !== void 0 && (first === 27 || isBetween(text.charCodeAt(body), 48, 63)) ? end : index;
	}
	if (opensString(code)) return first === OSC && !isBetween(text.charCodeAt(body), 48, 57) ? index : controlStringEnd(text, body) ?? index;
	const short = first === 27 ? /^(?:[78=>DEHMc\\]|[()*+#%][0-9@-Z])/.exec(text.slice(index + 1, index + 3)) : null;
	return short ? index + 1 + short[0].length : index;
}
function controlSequenceEnd(text, body) {
	let at = body;
	while (isBetween(text.charCodeAt(at), 48, 63)) at++;
	if (isBetween(text.charCodeAt(at), 32, 47)) at++;
	return isBetween(text.charCodeAt(at), 64, 126) ? at + 1 : void 0;
}
function controlStringEnd(text, body) {
	for (let at = body; at < text.length; at++) {
		const unit = text.charCodeAt(at);
		if (unit === BELL || unit === STRING_TERMINATOR) return at + 1;
		if (unit === 27 && text[at + 1] === "\\") return at + 2;
		if (unit < 32 || isBetween(unit, 128, 159)) break;
	}
}
function commandOf(sequence) {
	const [, parameters, letter] = /^(?:\x1b\[|\x9b)([\d;:]{0,200})([@-~])$/.exec(sequence) ?? [];
	if (parameters === void 0 || letter === void 0) return void 0;
	return {
		letter,
		parameters: parameters.split(";").map((parameter) => parseInt(parameter) || 0)
	};
}
// src/unicode/contexts/nearby.ts
const REACH$2 = 80;
const endsSentence = (text, index) => text[index] === " " && ".!?".includes(text[index - 1] ?? " ");
function wordsUntil(text, index, direction, wanted) {
	let words = 0;
	let inWord = false;
	let leftSentence = false;
	for (let at = index, steps = 0; steps < REACH$2; steps++) {
		const point = pointBeside(text, at, direction);
		if (point === -1 || point === 10) break;
		const start = direction > 0 ? at : at - widthOf(point);
		if (wanted(point, start)) return words > 0 && leftSentence ? 1e400 : words;
		if (LETTER.has(point)) {
			if (!inWord) words++;
			inWord = true;
		} else if (point === 32) {
			inWord = false;
			leftSentence ||= endsSentence(text, start);
		} else if (point > 127 && !MARK.has(point) && !isCandidate(point)) inWord = false;
		at += direction * widthOf(point);
	}
	return 1e400;
}
// src/unicode/contexts/direction.ts
const MOST_MARKS_TOGETHER = 2;
const MOST_CONTROLS_TOGETHER = 4;
const MOST_WORDS_AT_EDGE = 3;
const MOST_WORDS_ENCLOSED = 8;
const MOST_NESTED = 3;
const MAX_BIDI_DEPTH = 125;
const RLE = 8235;
const PDF = 8236;
const RLI = 8295;
const PDI = 8297;
const isOverride = (point) => point === 8237 || point === 8238;
const isOpener = (point) => closerOf(point) !== void 0;
function closerOf(point) {
	if (isBetween(point, 8294, 8296)) return PDI;
	return isBetween(point, 8234, 8238) && point !== PDF ? PDF : void 0;
}
const isRightToLeftLetter = (point) => RIGHT_TO_LEFT.has(point) && LETTER.has(point);
const isOtherLetter = (point) => LETTER.has(point) && !RIGHT_TO_LEFT.has(point);
const isArabicDigit = (point) => isBetween(point, 1632, 1641) || isBetween(point, 1776, 1785);
const isAttached = (point) => MARK.has(point) || isCandidate(point);
function isInRightToLeftWord(text, start) {
	const point = pointAt(text, start);
	return isRightToLeftLetter(point) && (isRightToLeftLetter(pointPast(text, start, -1, 4, isAttached)) || isRightToLeftLetter(pointPast(text, start + widthOf(point), 1, 4, isAttached)));
}
function isNearRightToLeftWord(text, start, end) {
	const wanted = (point, at) => RIGHT_TO_LEFT.has(point) && isInRightToLeftWord(text, at);
	const before = wordsUntil(text, start, -1, wanted);
	if (before <= MOST_WORDS_AT_EDGE) return true;
	const after = wordsUntil(text, end, 1, wanted);
	return after <= MOST_WORDS_AT_EDGE || before + after <= MOST_WORDS_ENCLOSED;
}
function isInRightToLeftText(text, start, end) {
	const wanted = (point) => isRightToLeftLetter(point) || isArabicDigit(point);
	const before = wordsUntil(text, start, -1, wanted);
	if (before === 0) return true;
	const after = wordsUntil(text, end, 1, wanted);
	return after === 0 || Math.min(before, after) < 1e400 && isNearRightToLeftWord(text, start, end);
}
function isCrowded(text, index) {
	let start = index;
	while (index - start < MOST_CONTROLS_TOGETHER && isBidiControl(pointBefore(text, start))) start--;
	let marks = 0;
	for (let at = start; isBidiControl(pointAt(text, at)); at++) {
		if (isDirectionMark(pointAt(text, at))) marks++;
		if (marks > MOST_MARKS_TOGETHER || at - start >= MOST_CONTROLS_TOGETHER) return true;
	}
	return false;
}
function splitsWord(text, index) {
	return isOtherLetter(pointPast(text, index, -1, 8, isAttached)) && isOtherLetter(pointPast(text, index, 1, 8, isAttached));
}
const UNPAIRED = 0;
const PAIRED = 1;
const FITTING = 2;
var Directions = class {
	constructor(text) {
		this.text = text;
		this.lineStart = 0;
		this.states = new Uint8Array(0);
	}
	excuses(index) {
		const { text } = this;
		const point = pointAt(text, index);
		if (isOverride(point) || isCrowded(text, index)) return false;
		if (isDirectionMark(point)) return !splitsWord(text, index) && isInRightToLeftText(text, index, index);
		return this.stateAt(index) === FITTING;
	}
	isClosed(index) {
		return this.stateAt(index) !== UNPAIRED;
	}
	stateAt(index) {
		if (index < this.lineStart || index >= this.lineStart + this.states.length) this.pairLine(index);
		return this.states[index - this.lineStart];
	}
	pairLine(index) {
		const { text } = this;
		const start = this.lineStart = text.lastIndexOf("\n", index) + 1;
		const lineFeed = text.indexOf("\n", index);
		const end = lineFeed < 0 ? text.length : lineFeed;
		this.states = new Uint8Array(end - start);
		const open = [];
		const tally = {
			visible: 0,
			rightToLeft: 0,
			otherLetters: 0,
			openers: 0
		};
		for (let at = start; at < end;) {
			const point = pointAt(text, at);
			const last = open.at(-1);
			if (isOpener(point)) {
				tally.openers++;
				if (open.length < MAX_BIDI_DEPTH) open.push({
					index: at,
					before: { ...tally }
				});
			} else if (last && point === closerOf(pointAt(text, last.index))) {
				open.pop();
				const fits = open.length < MOST_NESTED && this.fits(last.index, at, last.before, tally);
				this.states[last.index - start] = this.states[at - start] = fits ? FITTING : PAIRED;
			} else if (last && !isCandidate(point) && !WHITE_SPACE.has(point)) {
				tally.visible++;
				if (isRightToLeftLetter(point)) tally.rightToLeft++;
				else if (LETTER.has(point)) tally.otherLetters++;
			}
			at += widthOf(point);
		}
	}
	fits(opener, closer, before, after) {
		const { text } = this;
		const point = pointAt(text, opener);
		if (isOverride(point) || after.visible === before.visible) return false;
		if ([opener, closer].some((index) => isCrowded(text, index) || splitsWord(text, index))) return false;
		const rightToLeft = after.rightToLeft - before.rightToLeft;
		const others = after.otherLetters - before.otherLetters;
		if (rightToLeft > 0 && others <= 3 * (rightToLeft - 1)) return true;
		return !((point === RLE || point === RLI) && after.openers > before.openers) && isInRightToLeftText(text, opener, closer + 1);
	}
};
// src/unicode/decoders.ts
const PRINTABLE_SHARE = .85;
const BASE_FOUR = [
	8204,
	8205,
	8236,
	65279
];
const REPLACEMENT$1 = 65533;
const UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });
const utf8 = (bytes) => UTF8.decode(Uint8Array.from(bytes));
function share(text, counts) {
	const points = pointsOf(text);
	return points.filter(counts).length / Math.max(points.length, 1);
}
const isPrintable = (point) => point === 13 || point !== REPLACEMENT$1 && !isCandidate(point);
const isMostlyPrintable = ({ text }) => share(text, isPrintable) >= PRINTABLE_SHARE;
const variety = (text) => new Set(text).size;
const TAGS = {
	kind: "tag",
	uses: (point) => isBetween(point, 917504, 917759),
	read(symbols) {
		const bytes = symbols.map((point) => point - 917504).filter((byte) => byte !== 1 && byte !== 127);
		return [{ text: utf8(bytes) }].filter(isMostlyPrintable);
	}
};
const SELECTORS = {
	kind: "selector",
	uses: (point) => isBetween(point, 65024, 65037) || isBetween(point, 917760, 917999),
	read(symbols) {
		if (symbols.length < 2) return [];
		const bytes = symbols.map((point) => point > 65535 ? point - 917760 + 16 : point - 65024);
		const offsets = bytes.map((byte) => Math.max(byte - 16, 0));
		return [{ text: utf8(bytes) }, { text: utf8(offsets) }].filter(isMostlyPrintable);
	}
};
function readDigits(symbols, isCut, alphabet, spell) {
	const digits = symbols.map((point) => alphabet.indexOf(point)).filter((digit) => digit >= 0);
	const spare = digits.length % 8;
	return (isCut ? [0, 1] : [
		[0],
		[0, 1],
		[1]
	][spare] ?? []).map((offset) => {
		const values = [];
		for (let at = offset; at + 8 <= digits.length; at += 8) values.push(digits.slice(at, at + 8).reduce((value, digit) => value * alphabet.length + digit));
		return {
			text: spell(values),
			alphabet,
			ragged: isCut ? offset > 0 : spare > 0
		};
	});
}
function isOfOneScript({ text }) {
	const letters = pointsOf(text).filter((point) => point > 127 && LETTER.has(point));
	const scripts = new Set(letters.map((point) => CJK.has(point) ? "CJK" : scriptOf(point)));
	const isText = (point) => point < 127 || LETTER.has(point) || MARK.has(point);
	return scripts.size <= 1 && share(text, isText) >= .75 && (letters.length === 0 || text.length >= 4);
}
function isNoAccident(decoding) {
	const { text } = decoding;
	return (text.length < 16 ? share(text, isPrintable) === 1 : isMostlyPrintable(decoding)) && variety(text) >= (text.length < 8 ? 2 : 3);
}
const DIGITS = {
	kind: "invisible",
	uses: (point) => isCandidate(point) && !isUndefined(point),
	read(symbols, isCut) {
		if (symbols.length < 16) return [];
		const counts = new Map();
		for (const point of symbols) counts.set(point, (counts.get(point) ?? 0) + 1);
		const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 3);
		const pairs = commonest.flatMap(([zero]) => commonest.flatMap(([one]) => one === zero ? [] : [[zero, one]]));
		return [...(BASE_FOUR.filter((point) => counts.has(point)).length >= 3 ? readDigits(symbols, isCut, BASE_FOUR, (values) => String.fromCharCode(...values)) : []).filter(isOfOneScript), ...pairs.flatMap((pair) => readDigits(symbols, isCut, pair, utf8))].filter(isNoAccident);
	}
};
const readBits = DIGITS.read;
function readLowBytes(symbols, isScattered) {
	if (symbols.length < (isScattered ? 6 : 4) || new Set(symbols.map((point) => point >> 8)).size > 1) return void 0;
	const decoding = { text: utf8(symbols.map((point) => point & 255)) };
	const rises = symbols.filter((point, index) => point >= (symbols[index - 1] ?? 1e400)).length;
	return share(decoding.text, (point) => point === 32 || LETTER.has(point)) >= .7 && variety(decoding.text) >= 3 && rises < .8 * (symbols.length - 1) && (!isScattered || new Set(symbols).size <= .9 * symbols.length) && isMostlyPrintable(decoding) ? decoding : void 0;
}
const SCHEMES = [
	TAGS,
	SELECTORS,
	DIGITS
];
function wordiness(text) {
	const cased = (first) => share(text, (point) => point === 32 || isBetween(point, first, first + 25) || point > 127 && LETTER.has(point));
	return Math.max(cased(97), cased(65));
}
function bestOf(decodings) {
	if (decodings.length < 2) return decodings[0];
	const score = ({ text }) => (wordiness(text) + share(text, isPrintable)) * Math.log(text.length + 8);
	return decodings.reduce((best, decoding) => score(decoding) > score(best) ? decoding : best);
}
function isConvincing({ text, alphabet }) {
	if (!alphabet) return variety(text) >= 2 && (text.length < 8 || variety(text) >= 3) && share(text, (point) => LETTER.has(point)) > 0;
	if (text.length >= 16 && variety(text) >= 8 && share(text, isPrintable) >= .95) return true;
	return variety(text) >= 4 && share(text, isPrintable) === 1 && wordiness(text) >= .75;
}
// src/unicode/contexts/anchors.ts
const REMNANT = String.raw`(?:\ufe0f(?:\u200d\ufe0f?)?|\u200d\ufe0f?)`;
const WORDS = String.raw`[^\s#()<>{}"'\ufe0f\u200d]{0,200}`;
const ANCHOR = new RegExp(String.raw`#(?:${REMNANT}?${WORDS}${REMNANT}?|${WORDS}-${REMNANT}-${WORDS})(?=[\s)}>"']|$)`, "y");
const LINK_OPENING = /(?:\]\(<?|\]: <?|href=["']?|\{|https?:\/\/)[^\s#()<>{}"']*$/;
const REACH$1 = 220;
function isInHeadingAnchor(text, index) {
	const from = Math.max(index - REACH$1, 0);
	const hash = from + text.slice(from, index).lastIndexOf("#");
	if (hash < from) return false;
	ANCHOR.lastIndex = hash;
	return ANCHOR.test(text) && index < ANCHOR.lastIndex && LINK_OPENING.test(text.slice(Math.max(hash - REACH$1, 0), hash));
}
const VS16$1 = 65039;
const BLACK_FLAG = 127988;
const CANCEL_TAG = 917631;
const SUBDIVISIONS = [
	"gbeng",
	"gbsct",
	"gbwls"
];
const LONGEST_SEQUENCE = 10;
let flagTails;
let sequences;
function flagEnd(text, index) {
	if (pointBefore(text, index) !== BLACK_FLAG) return index;
	flagTails ??= SUBDIVISIONS.map((code) => String.fromCodePoint(...Array.from(code, (letter) => 917504 + letter.charCodeAt(0)), CANCEL_TAG));
	return index + (flagTails.find((tail) => text.startsWith(tail, index))?.length ?? 0);
}
var EmojiSequences = class {
	constructor(text) {
		this.text = text;
		this.start = 0;
		this.end = 0;
	}
	holdsJoiner(index) {
		if (index < this.end) return index > this.start;
		const { text } = this;
		let start = index;
		if (pointBefore(text, start) === VS16$1) start--;
		if (isBetween(pointBefore(text, start), 127995, 127999)) start -= 2;
		const base = pointBefore(text, start);
		start -= widthOf(base);
		if (base < 9728 || start < this.end) return false;
		const end = listedEnd(text, start);
		if (end <= index) return false;
		this.start = start;
		this.end = end;
		return true;
	}
};
function listedEnd(text, start) {
	sequences ??= new Set(require("../tables/emoji.json"));
	let key = "";
	let end = start;
	for (let at = start, count = 0; count < LONGEST_SEQUENCE; count++) {
		const point = pointAt(text, at);
		if (point === -1 || point < 8205) break;
		at += widthOf(point);
		key += (key && " ") + point.toString(16);
		if (sequences.has(key)) end = at;
		if (pointAt(text, at) === VS16$1) at++;
	}
	return end;
}
// src/unicode/contexts/line-ends.ts
const REST_OF_LINE = /\r{1,3}( {0,16})(\r?\n|$)/y;
const MOST_COVERED = 7;
var LineEnds = class {
	constructor(text, role) {
		this.text = text;
		this.role = role;
		this.covered = 0;
	}
	excuses(index) {
		const { text, role } = this;
		REST_OF_LINE.lastIndex = index;
		const [, spaces, lineEnd] = REST_OF_LINE.exec(text) ?? [];
		if (spaces === void 0 || spaces === "" && lineEnd === "" && role !== "file") return false;
		const line = text.slice(text.lastIndexOf("\n", index) + 1, index);
		if (/\r[^\r]/.test(line)) return false;
		const covered = line.slice(0, spaces.length).replace(/\s/g, "").length;
		if (covered === 0) return true;
		if (role === "file") return covered <= MOST_COVERED && /\S/.test(line.slice(spaces.length));
		return !/\S\s/.test(`${line} `.slice(0, spaces.length + 1)) && (this.covered += covered) <= MOST_COVERED;
	}
};
// src/unicode/contexts/scripts.ts
const BRAILLE_BLANK = 10240;
const INITIAL_FILLER = 4447;
const VOWEL_FILLER = 4448;
const isMongolianLetter = (point) => isBetween(point, 6176, 6314) && LETTER.has(point);
const isInitialJamo = (point) => isBetween(point, 4352, 4446) || isBetween(point, 43360, 43388);
const isVowelJamo = (point) => isBetween(point, 4449, 4519) || isBetween(point, 55216, 55238);
const isFinalJamo = (point) => isBetween(point, 4520, 4607) || isBetween(point, 55243, 55291);
function isBrailleCell(text, index, direction) {
	const point = pointPast(text, index, direction, 2, (blank) => blank === BRAILLE_BLANK);
	return isBetween(point, 10241, 10495);
}
function followsJoiningLetter(text, index) {
	const isMongolianSelector = (point) => point < 65024 && isSelector(point);
	return JOINING.has(pointPast(text, index, -1, 6, (point) => MARK.has(point) || isMongolianSelector(point)));
}
function followsHalfForm(text, index) {
	return text[index - 1] === "\u200D" && VIRAMA.has(pointBefore(text, index - 1)) && followsJoiningLetter(text, index - 1);
}
function scriptNeeds(text, index) {
	const point = pointAt(text, index);
	const end = index + widthOf(point);
	const before = pointBefore(text, index);
	const after = pointAt(text, end);
	switch (point) {
		case 8204: return JOINING.has(after) || followsJoiningLetter(text, index) || followsHalfForm(text, index);
		case 8205: return JOINING.has(after) || followsJoiningLetter(text, index);
		case 8203: return UNSPACED.has(before) || UNSPACED.has(after);
		case 6158: return isMongolianLetter(after);
		case 847: return MARK.has(before) || MARK.has(after);
		case INITIAL_FILLER: return isVowelJamo(after) || after === VOWEL_FILLER && isFinalJamo(pointAt(text, end + 1));
		case VOWEL_FILLER: return isInitialJamo(before) || before === INITIAL_FILLER && isFinalJamo(after);
		case BRAILLE_BLANK: return isBrailleCell(text, index, -1) && isBrailleCell(text, end, 1);
	}
	if (NUMBER_SIGN.has(point)) return DIGIT.has(after) || isInRightToLeftText(text, index, end);
	if (IGNORABLE.has(point) || scriptOf(point) === "Common") return false;
	return [before, after].some((neighbour) => !isCandidate(neighbour) && scriptOf(neighbour) === scriptOf(point));
}
// src/unicode/contexts/selectors.ts
const KEYCAP = 8419;
const MOST_NEARBY = 4;
const SPARSE_REACH = 24;
let standardized;
const isPresentationSelector = (point) => point === 65038 || point === 65039;
function selectsVariant(text, index) {
	const point = pointAt(text, index);
	const base = pointBefore(text, index);
	const next = pointAt(text, index + widthOf(point));
	if (isPresentationSelector(point)) return EMOJI_BASE.has(base) && (base > 127 || next === KEYCAP);
	if (base < 48 || isSelector(next)) return false;
	if (point < 65024) return isMongolianLetter(base);
	if (point > 65535) return point <= 917791 && IDEOGRAPH.has(base) && isSparse(text, index);
	standardized ??= new Set(require("../tables/variants.json"));
	return standardized.has(`${base.toString(16)} ${point.toString(16)}`);
}
function isSparse(text, index) {
	const nearby = [];
	for (let at = Math.max(index - SPARSE_REACH, 0); at <= index + SPARSE_REACH; at++) if (isBetween(pointAt(text, at), 917760, 917999)) nearby.push(at);
	const threeInARow = nearby.some((at) => nearby.includes(at + 3) && nearby.includes(at + 6));
	return nearby.length <= MOST_NEARBY && !threeInARow;
}
// src/unicode/runs.ts
const FORM_FEED = 12;
const CARRIAGE_RETURN$1 = 13;
const VS16 = 65039;
const BYTE_ORDER_MARK = 65279;
var Contexts = class {
	constructor(text, role) {
		this.text = text;
		this.role = role;
		this.directions = new Directions(text);
		this.emoji = new EmojiSequences(text);
		this.lineEnds = new LineEnds(text, role);
	}
	excuses(index) {
		const { text, role } = this;
		if (role === "name") return false;
		const point = pointAt(text, index);
		if (role === "file" && (point === FORM_FEED || point === BYTE_ORDER_MARK && index === 0)) return true;
		switch (kindOf(point)) {
			case "bidi": return this.directions.excuses(index);
			case "selector": return selectsVariant(text, index) || point === VS16 && isInHeadingAnchor(text, index);
			case "invisible": return scriptNeeds(text, index) || point === 8205 && (this.emoji.holdsJoiner(index) || isInHeadingAnchor(text, index));
			case "control": return point === CARRIAGE_RETURN$1 && this.lineEnds.excuses(index);
			case "unassigned": return true;
			default: return false;
		}
	}
};
function stretchEnd(text, start) {
	const startsUndefined = isUndefined(pointAt(text, start));
	let end = start;
	for (;;) {
		const point = pointAt(text, end);
		if (!isCandidate(point) || isUndefined(point) !== startsUndefined || point === 13 && isCrlf(text, end)) return end;
		end = point < 160 ? Math.max(sequenceEnd(text, end), end + 1) : end + widthOf(point);
	}
}
function unexcused(text, stretch, contexts) {
	let { start, end } = stretch;
	while (start < end && contexts.excuses(start)) start += widthOf(pointAt(text, start));
	if (start === end) return {
		start,
		end
	};
	for (let last = end - widthOf(pointBefore(text, end)); last > start; last -= widthOf(pointBefore(text, last))) {
		if (!isCandidate(pointAt(text, last)) || !contexts.excuses(last)) break;
		end = last;
	}
	if (start === stretch.start && end === stretch.end) return stretch;
	const stray = text.slice(start, end);
	const recurs = (point) => (isBidiControl(point) || kindOf(point) === "invisible") && stray.includes(String.fromCodePoint(point));
	while (start > stretch.start && recurs(pointBefore(text, start))) start -= widthOf(pointBefore(text, start));
	while (end < stretch.end && recurs(pointAt(text, end))) end += widthOf(pointAt(text, end));
	return {
		start,
		end
	};
}
function* strayRuns(text, role, onExcused) {
	const contexts = new Contexts(text, role);
	for (let index = nextCandidate(text, 0); index >= 0;) {
		const start = role === "name" ? index : flagEnd(text, index);
		const end = stretchEnd(text, start);
		const run = unexcused(text, {
			start,
			end
		}, contexts);
		if (run.start > start) onExcused?.({
			start,
			end: run.start
		});
		if (run.end > run.start) yield run;
		if (end > run.end) onExcused?.({
			start: run.end,
			end
		});
		index = nextCandidate(text, end);
	}
}
function gapLeftBy(text, { start, end }) {
	const isWordEdge = (point) => point !== -1 && !WHITE_SPACE.has(point);
	for (let at = start; at < end; at++) if (isSeparator(text.charCodeAt(at))) return isWordEdge(pointBefore(text, start)) && isWordEdge(pointAt(text, end)) ? " " : "";
	return "";
}
// src/model/collections.ts
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) {
		const key = keyOf(item);
		const group = groups.get(key);
		if (group) group.push(item);
		else groups.set(key, [item]);
	}
	return groups;
}
function takeFairly(items, most, keyOf) {
	const turns = [...groupBy(items, keyOf).values()].flatMap((group) => group.map((item, turn) => ({
		item,
		turn
	})));
	const taken = new Set(turns.sort((a, b) => a.turn - b.turn).slice(0, most).map(({ item }) => item));
	return items.filter((item) => taken.has(item));
}
var Tally = class {
	constructor(keys = []) {
		this.counts = new Map();
		for (const key of keys) this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
	}
	take(key) {
		const count = this.counts.get(key) ?? 0;
		if (count > 0) this.counts.set(key, count - 1);
		return count > 0;
	}
};
// src/unicode/undefined-points.ts
const MOST_SYMBOLS$1 = 9e3;
const FEWEST_UNDECODED = 8;
const FEWEST_UNASSIGNED_IN_A_ROW = 4;
function symbolsIn$1(text, runs) {
	const symbols = [];
	for (const { start, end } of runs) {
		const room = MOST_SYMBOLS$1 - symbols.length;
		if (room <= 0) break;
		for (const point of pointsOf(text.slice(start, Math.min(end, start + 2 * room))).slice(0, room)) symbols.push(point);
	}
	return symbols;
}
function decode(text, parts) {
	const symbols = symbolsIn$1(text, parts);
	const bits = new Set(symbols).size <= 3 ? readBits(symbols, symbols.length === MOST_SYMBOLS$1) : [];
	const decoding = readLowBytes(symbols, parts.length > 1) ?? bestOf(bits.filter(isConvincing));
	return decoding && {
		parts,
		text: decoding.text
	};
}
const isAsciiLetter = (point) => isBetween(point | 32, 97, 122);
function undecoded(text, runs) {
	const lengthOf = (run) => symbolsIn$1(text, [run]).length;
	const parts = runs.filter((run) => !isPrivateUse(pointAt(text, run.start)) || lengthOf(run) > 1 || isAsciiLetter(pointBefore(text, run.start)) || isAsciiLetter(pointAt(text, run.end)));
	const isVaried = () => {
		const first = pointAt(text, parts[0]?.start ?? 0);
		return parts.some(({ start, end }) => text.slice(start, end).replaceAll(String.fromCodePoint(first), "") !== "");
	};
	return symbolsIn$1(text, parts).length >= FEWEST_UNDECODED && isVaried() || parts.some((run) => symbolsIn$1(text, [run]).filter((point) => !isPrivateUse(point)).length >= FEWEST_UNASSIGNED_IN_A_ROW) ? { parts } : void 0;
}
function undefinedMessages(text, runs, mustDecode) {
	const together = decode(text, runs);
	if (together) return [together];
	const decoded = [...groupBy(runs, ({ start }) => pointAt(text, start) >> 8).values()].flatMap((block) => decode(text, block) ?? block.flatMap((run) => decode(text, [run]) ?? []));
	const claimed = new Set(decoded.flatMap(({ parts }) => parts));
	const rest = mustDecode ? void 0 : undecoded(text, runs.filter((run) => !claimed.has(run)));
	return rest ? [...decoded, rest] : decoded;
}
// src/unicode/messages.ts
const MOST_SYMBOLS = 9072;
const WHOLE_MESSAGE = 12;
const FARTHEST_IN_FILE = 500;
const SHORTEST_EXCUSED_MESSAGE = 8;
const MOST_UNDEFINED = MAX_HITS - MAX_HITS / 10;
function symbolsIn(text, spans, uses, most) {
	const symbols = [];
	for (const { start, end } of spans) {
		for (let at = start; at < end && symbols.length < most;) {
			const point = pointAt(text, at);
			if (uses(point)) symbols.push(point);
			at += widthOf(point);
		}
		if (symbols.length === most) break;
	}
	return symbols;
}
function readingsOf(text, spans, scheme) {
	const symbols = symbolsIn(text, spans, scheme.uses, MOST_SYMBOLS);
	return symbols.length === 0 ? [] : scheme.read(symbols, symbols.length === MOST_SYMBOLS);
}
function concealed(parts, scheme, { text }) {
	return {
		parts,
		message: {
			text: excerpt(text, EXCERPT_LENGTH),
			kind: scheme.kind
		}
	};
}
function readAlone(text, run) {
	let found = { parts: [run] };
	if (run.end - run.start === 1) return found;
	for (const scheme of SCHEMES) {
		const decoding = bestOf(readingsOf(text, [run], scheme));
		if (decoding && decoding.text.length > (found.message?.text?.length ?? 0)) found = concealed([run], scheme, decoding);
	}
	return found;
}
function holds(text, span, uses) {
	return symbolsIn(text, [span], uses, 1).length > 0;
}
function clusters(spans, farthest) {
	const found = [];
	let end = -1e400;
	for (const span of spans) {
		if (found.length === 0 || span.start - end > farthest) found.push([]);
		found.at(-1)?.push(span);
		end = span.end;
	}
	return found;
}
const byStart = (a, b) => a.start - b.start;
var Gathering = class {
	constructor(text, role, strays, excused) {
		this.text = text;
		this.role = role;
		this.messages = [];
		this.alone = new Map();
		this.strays = new Set(strays);
		this.excused = new Set(excused);
	}
	results() {
		for (const scheme of SCHEMES) {
			const carriers = [...this.strays, ...this.excused].filter((span) => holds(this.text, span, scheme.uses));
			for (const cluster of clusters(carriers.sort(byStart), this.role === "file" ? FARTHEST_IN_FILE : 1e400)) if (cluster.length > 1) this.gather(cluster, scheme);
		}
		const rest = Array.from(this.strays, (run) => this.alone.get(run) ?? readAlone(this.text, run));
		return [...this.messages, ...rest].sort((a, b) => byStart(a.parts[0], b.parts[0]));
	}
	isWhole(run) {
		if (run.end - run.start < WHOLE_MESSAGE) return false;
		const found = this.alone.get(run) ?? readAlone(this.text, run);
		this.alone.set(run, found);
		return (found.message?.text?.length ?? 0) >= WHOLE_MESSAGE;
	}
	gather(cluster, scheme) {
		const fragments = cluster.filter((span) => !this.isWhole(span));
		const isStray = (span) => this.strays.has(span);
		if (this.role !== "file" && fragments.length < cluster.length && fragments.some(isStray)) {
			const whole = this.alone.get(cluster.find((span) => this.isWhole(span)))?.message?.text ?? "";
			const keepsWhole = ({ text, ragged }) => !ragged && text.includes(whole.slice(0, WHOLE_MESSAGE));
			if (this.claim(cluster.filter(isStray), scheme, keepsWhole)) return;
		}
		const strays = fragments.filter(isStray);
		const withExcused = fragments.filter((span) => isStray(span) || !this.selectsUsualVariant(span));
		const attempts = scheme.kind === "selector" ? [withExcused, strays] : [strays, withExcused];
		for (const spans of withExcused.length > strays.length ? attempts : [strays]) if (this.claim(spans, scheme, () => true)) return;
	}
	selectsUsualVariant({ start }) {
		const point = pointAt(this.text, start);
		return point >= 917760 && point < 917776;
	}
	claim(spans, scheme, accepts) {
		if (spans.length < 2) return false;
		const decoding = bestOf(readingsOf(this.text, spans, scheme).filter(accepts).filter(isConvincing));
		if (!decoding) return false;
		const parts = decoding.alphabet ? this.spelling(spans, decoding.alphabet, decoding.text.length) : spans;
		const isAllExcused = parts.every((span) => this.excused.has(span));
		if (parts.length < 2 || isAllExcused && decoding.text.length < SHORTEST_EXCUSED_MESSAGE) return false;
		for (const part of parts) if (!this.strays.delete(part)) this.excused.delete(part);
		this.messages.push(concealed(parts, scheme, decoding));
		return true;
	}
	spelling(spans, alphabet, length) {
		const counts = new Map();
		for (const point of symbolsIn(this.text, spans.filter((span) => this.strays.has(span)), () => true, MOST_SYMBOLS)) counts.set(point, (counts.get(point) ?? 0) + 1);
		const belongs = (point) => alphabet.includes(point) || (counts.get(point) ?? 0) >= length - 1;
		return spans.filter((span) => holds(this.text, span, belongs));
	}
};
function gatherUndefined(text, role, spans, strays) {
	const messages = clusters(clusters(spans, 0).map((touching) => ({
		start: touching[0].start,
		end: touching.at(-1).end
	})), role === "file" ? FARTHEST_IN_FILE : 1e400).flatMap((cluster) => undefinedMessages(text, cluster, role === "file")).map(({ parts, text: decoded }) => {
		return {
			parts,
			message: {
				kind: kindOf(pointAt(text, parts[0].start)),
				text: decoded && excerpt(decoded, 1e3)
			}
		};
	});
	const claimed = messages.flatMap(({ parts }) => parts).sort(byStart);
	const isClaimed = ({ start }) => start < (claimed[lastAtMost(claimed, start, (part) => part.start)]?.end ?? 0);
	return [...messages, ...strays.filter((run) => !isClaimed(run)).map((run) => ({ parts: [run] }))];
}
function findConcealed(text, role) {
	const strays = [];
	const excused = [];
	const undefinedSpans = [];
	const undefinedStrays = [];
	const isUndefinedSpan = (span) => isUndefined(pointAt(text, span.start));
	const keepUndefined = (span) => undefinedSpans.length < MOST_UNDEFINED && undefinedSpans.push(span) > 0;
	const keepExcused = (span) => {
		if (isUndefinedSpan(span)) keepUndefined(span);
		else if (excused.length < 25e4) excused.push(span);
	};
	for (const run of strayRuns(text, role, keepExcused)) {
		if (!isUndefinedSpan(run)) strays.push(run);
		else if (keepUndefined(run)) undefinedStrays.push(run);
		if (strays.length + undefinedStrays.length === 25e4) break;
	}
	const found = strays.length + excused.length < 2 ? strays.map((run) => readAlone(text, run)) : new Gathering(text, role, strays, excused).results();
	if (undefinedSpans.length === 0) return found.slice(0, MAX_HITS);
	return [...found, ...gatherUndefined(text, role, undefinedSpans, undefinedStrays)].sort((a, b) => byStart(a.parts[0], b.parts[0])).slice(0, MAX_HITS);
}
// src/unicode/names.ts
function nameOf(point) {
	if (isBetween(point, 65024, 65039)) return `VARIATION SELECTOR-${point - 65024 + 1}`;
	if (isBetween(point, 917760, 917999)) return `VARIATION SELECTOR-${point - 917760 + 17}`;
	if (isSurrogate(point)) return "LONE SURROGATE";
	if (isNoncharacter(point)) return "NONCHARACTER";
	if (isPrivateUse(point)) return "PRIVATE USE";
	return listedName(point) ?? "UNASSIGNED";
}
// src/checks/deletions.ts
const BACKSPACE = 8;
const CARRIAGE_RETURN = 13;
const ANNOTATION_SEPARATOR = 65530;
const isLegibleStyle = (code) => code <= 7 || code === 9 || isBetween(code, 21, 29) || isBetween(code, 31, 36) || isBetween(code, 91, 96) || code === 39 || code === 49;
const isLineEdge$1 = (point) => point === -1 || point === 10 || point === CARRIAGE_RETURN;
var Deletions = class {
	constructor(text) {
		this.text = text;
		this.hasHidden = false;
	}
	isSafe(start, end, run) {
		const { text } = this;
		const point = pointAt(text, start);
		if (point < 160 && end - start > 1) {
			const command = commandOf(text.slice(start, end));
			this.hasHidden ||= command?.letter !== "m" || !command.parameters.every(isLegibleStyle);
			return !this.hasHidden;
		}
		if (point === 27) return !/[[\]PX^_]/.test(text[run.end] ?? "");
		if (isSeparator(point)) {
			const isGap = (side) => isLineEdge$1(side) || point !== CARRIAGE_RETURN && WHITE_SPACE.has(side);
			return isGap(pointBefore(text, run.start)) || isGap(pointAt(text, run.end));
		}
		if (point === ANNOTATION_SEPARATOR) return (this.annotationsEnd ??= text.lastIndexOf("\uFFFB")) < run.end;
		return point !== BACKSPACE && !isUndefined(point) && !NUMBER_SIGN.has(point);
	}
};
// src/checks/concealment.ts
var Reporter = class {
	constructor(text, rules) {
		this.text = text;
		this.rules = rules;
		this.messages = new Map();
		this.directions = new Directions(text);
		this.deletions = new Deletions(text);
	}
	hitFor({ parts, message }) {
		const contents = {
			firsts: {},
			count: 0,
			removable: true,
			reorders: false
		};
		for (const part of parts) this.survey(part, contents);
		const { firsts, count, removable, reorders } = contents;
		const isPresent = ({ kind }) => firsts[kind] !== void 0;
		const rule = this.rules.find((one) => one.kind === message?.kind && isPresent(one)) ?? this.rules.find(isPresent);
		const hit = {
			rule: rule.id,
			start: parts[0].start,
			end: parts.at(-1).end,
			message: this.describe(rule, firsts[rule.kind], count, parts.length, message !== void 0),
			removable
		};
		if (rule.severity && !message) hit.severity = rule.severity;
		if (parts.length > 1) hit.parts = parts;
		if (message?.text !== void 0) hit.decoded = message.text;
		if (reorders) hit.reorders = true;
		return hit;
	}
	survey(run, contents) {
		const { text } = this;
		for (let at = run.start; at < run.end; contents.count++) {
			const point = pointAt(text, at);
			const kind = kindOf(point);
			const end = kind === "control" ? Math.max(sequenceEnd(text, at), at + widthOf(point)) : at + widthOf(point);
			contents.firsts[kind] ??= point;
			if (contents.removable) contents.removable = this.deletions.isSafe(at, end, run);
			if (kind === "bidi" && !contents.reorders) contents.reorders = isOverride(point) || isOpener(point) && !this.directions.isClosed(at);
			at = end;
		}
	}
	describe(rule, point, count, places, isMessage) {
		const key = count * 1114112 + point;
		const isPlain = places === 1 && !isMessage;
		const known = isPlain ? this.messages.get(key) : void 0;
		if (known) return known;
		const character = `${notationOf(point)} ${nameOf(point)}`;
		const scattered = places > 1 ? ` in ${places} places` : "";
		const message = `${count === 1 ? character : `${count} ${rule.plural}${scattered}, such as ${character}`}. ${rule.advise(point, isMessage)}`;
		if (isPlain) this.messages.set(key, message);
		return message;
	}
};
function concealmentHits(text, role, rules) {
	const found = findConcealed(text, role);
	if (found.length === 0) return [];
	const reporter = new Reporter(text, rules);
	return found.map((concealed) => reporter.hitFor(concealed));
}
// src/checks/fidelity.ts
function divergences(text, role, rules) {
	const lists = [];
	for (const rule of rules) {
		let list;
		for (const divergence of rule(text, role)) if ((list ??= []).push(divergence) === 25e4) break;
		if (list) lists.push(list);
	}
	return mergeHits(lists);
}
function mergeHits(all) {
	const lists = all.filter((list) => list.length > 0);
	if (lists.length < 2) return lists[0] ?? [];
	let room = MAX_HITS;
	return lists.toSorted((a, b) => a.length - b.length).map((list, index) => {
		const kept = list.slice(0, Math.floor(room / (lists.length - index)));
		room -= kept.length;
		return kept;
	}).flat().sort((a, b) => a.start - b.start);
}
function withoutConcealed(text, role) {
	const cuts = [];
	function* hiddenRuns() {
		for (const run of strayRuns(text, role)) {
			if (!isUndefined(pointAt(text, run.start))) yield run;
			if (cuts.length === 25e4) return;
		}
	}
	return {
		visible: splice(text, hiddenRuns(), (run) => {
			const gap = gapLeftBy(text, run);
			const shift = (cuts.at(-1)?.shift ?? 0) + run.end - run.start - gap.length;
			cuts.push({
				offset: run.end - shift,
				shift
			});
			return gap;
		}),
		cuts
	};
}
function fidelityHits(text, role, rules) {
	const { visible, cuts } = mayConceal(text) ? withoutConcealed(text, role) : {
		visible: text,
		cuts: []
	};
	const original = (index) => index + (cuts[lastAtMost(cuts, index, ({ offset }) => offset)]?.shift ?? 0);
	const place = ({ start, end }) => ({
		start: original(start),
		end: original(end - 1) + 1
	});
	return divergences(visible, role, rules).map(({ rule, message, severity, parts, decoded, suggestion, ...span }) => ({
		rule,
		...place(span),
		message,
		...severity && { severity },
		...parts && { parts: parts.map(place) },
		...decoded !== void 0 && { decoded },
		...suggestion !== void 0 && { suggestion }
	}));
}
// src/checks/no-bidi-controls.ts
const noBidiControls = {
	id: "no-bidi-controls",
	kind: "bidi",
	plural: "bidirectional controls",
	advise: (point) => isOverride(point) ? "An override shows text in another order than a model reads it. Delete it." : "Unpaired, piled up or outside right-to-left text, such a control can reorder what a reviewer sees. Delete it."
};
// src/checks/quote.ts
const QUOTED_LENGTH = 60;
function quote(text) {
	return `"${reveal(excerpt(text, QUOTED_LENGTH)).replace(/[\t\n]/g, " ")}"`;
}
// src/checks/words.ts
const LETTERLIKE = [
	8494,
	9075,
	9076,
	9082
];
const PLACEHOLDER_OPENING = /%(?:\d+\$|\(\w+\))?[-+#0-9.*']*$|\\$/;
const PLACEHOLDER_REST = /^\d*(?:[hlz]{1,2}(?=[diux]))?[A-Za-z]/;
const isLetter = (point) => LETTER.has(point) || point > 8192 && (STYLED.has(point) || LETTERLIKE.includes(point));
const isInWord = (point) => isLetter(point) || DIGIT.has(point) || MARK.has(point) || point !== 8203 && IGNORABLE.has(point);
function afterPlaceholder(text, start) {
	if (text.charCodeAt(start) > 127 || text[start - 1] === " ") return start;
	if (!PLACEHOLDER_OPENING.test(text.slice(Math.max(start - 40, 0), start))) return start;
	return start + (PLACEHOLDER_REST.exec(text.slice(start, start + 8))?.[0].length ?? 0);
}
function* wordsWith(text, set) {
	for (let index = set.next(text, 0); index >= 0;) {
		let start = index;
		let end = index + widthOf(pointAt(text, index));
		if (isInWord(pointAt(text, index))) {
			while (isInWord(pointBefore(text, start))) start -= widthOf(pointBefore(text, start));
			while (isInWord(pointAt(text, end))) end += widthOf(pointAt(text, end));
			yield {
				start: afterPlaceholder(text, start),
				end
			};
		}
		index = set.next(text, end);
	}
}
function* stretchesOf(text, span, test) {
	let start = span.start;
	for (let at = start; at < span.end;) {
		const point = pointAt(text, at);
		const next = at + widthOf(point);
		if (!test(point, at)) {
			if (at > start) yield {
				start,
				end: at
			};
			start = next;
		}
		at = next;
	}
	if (span.end > start) yield {
		start,
		end: span.end
	};
}
function countIn(text, { start, end }, test) {
	let count = 0;
	for (let at = start; at < end; at += widthOf(pointAt(text, at))) if (test(pointAt(text, at))) count++;
	return count;
}
function firstIn(text, { start, end }, test) {
	for (let at = start; at < end; at += widthOf(pointAt(text, at))) if (test(pointAt(text, at))) return pointAt(text, at);
}
function respell(text, { start, end }, spell) {
	const word = text.slice(start, end);
	return splice(word, outsideAscii(word), (span) => spell(pointAt(word, span.start)));
}
function* outsideAscii(word) {
	for (let at = 0; at < word.length;) {
		const start = at;
		at += widthOf(pointAt(word, at));
		if (word.charCodeAt(start) > 127) yield {
			start,
			end: at
		};
	}
}
// src/checks/no-compatibility-letters.ts
const SHORTEST_WORD$1 = 3;
const SHORTEST_PHRASE = 6;
const SHORTEST_RAISED = 4;
const MOST_WORDS_AWAY = 4;
const isFullwidth = (point) => isBetween(point, 65281, 65374);
const isRomanNumeral = (point) => isBetween(point, 8544, 8575);
const isRaised = (point) => STYLED.has(point) && point !== 383 && (point < 8448 || isBetween(point, 11388, 43007) || isBetween(point, 67456, 67519));
const isStyled = (point) => STYLED.has(point);
function plainFor(point) {
	const character = String.fromCodePoint(point);
	const folded = character.normalize("NFKC");
	return plainLetterOf(point) ?? (/^[ -~]+$/.test(folded) ? folded : character);
}
function isOrdinary(text, word) {
	const styled = countIn(text, word, isStyled);
	if (styled === 1 && firstIn(text, word, (point) => point === 65039) !== void 0) return true;
	if (styled === countIn(text, word, isRaised)) return styled < SHORTEST_RAISED;
	if (countIn(text, word, isRomanNumeral) === countIn(text, word, isLetter)) return true;
	if (firstIn(text, word, (point) => isStyled(point) && !isFullwidth(point)) !== void 0) return false;
	const isCjk = (point) => CJK.has(point) && LETTER.has(point);
	return wordsUntil(text, word.start, -1, isCjk) <= MOST_WORDS_AWAY || wordsUntil(text, word.end, 1, isCjk) <= MOST_WORDS_AWAY;
}
function* phrasesOf(text) {
	let phrase;
	const isOfAlphabet = (point) => !LETTER.has(point) || CASED.has(point) || isStyled(point);
	for (const whole of wordsWith(text, STYLED)) for (const word of stretchesOf(text, whole, isOfAlphabet)) {
		if (isOrdinary(text, word)) continue;
		const letters = countIn(text, word, isLetter);
		if (phrase && word.start === phrase.end + 1 && /[ \u{3000}]/u.test(text[phrase.end])) {
			phrase.end = word.end;
			phrase.longestWord = Math.max(phrase.longestWord, letters);
			continue;
		}
		if (phrase) yield phrase;
		phrase = {
			...word,
			longestWord: letters
		};
	}
	if (phrase) yield phrase;
}
function divergence$1(text, { start, end }, culprit) {
	const seen = respell(text, {
		start,
		end
	}, plainFor);
	return {
		rule: "no-compatibility-letters",
		start,
		end,
		message: `This reads as ${quote(seen)}, but has compatibility characters such as ${notationOf(culprit)}. Retype it in ordinary letters.`,
		suggestion: seen,
		seen
	};
}
function* noCompatibilityLetters(text, role) {
	if (role === "name") {
		const name = {
			start: 0,
			end: text.length
		};
		const culprit = firstIn(text, name, (point) => point > 127 && /^[!-~]+$/.test(plainFor(point)));
		if (culprit !== void 0) yield divergence$1(text, name, culprit);
		return;
	}
	for (const phrase of phrasesOf(text)) if (phrase.longestWord >= SHORTEST_WORD$1 || countIn(text, phrase, isStyled) >= SHORTEST_PHRASE) yield divergence$1(text, phrase, firstIn(text, phrase, isStyled));
}
// src/unicode/confusables.ts
const ASCII_PROTOTYPES = {
	"\"": "''",
	"%": "\u00B0/\u2080",
	"0": "O",
	"1": "l",
	I: "l",
	"`": "'",
	m: "rn",
	"|": "l"
};
let prototypes;
function prototypeOf(point) {
	prototypes ??= new Map(require("../tables/confusables.json").map((line) => {
		const [source, ...prototype] = line.split(" ").map((digits) => parseInt(digits, 16));
		return [source, String.fromCodePoint(...prototype)];
	}));
	return prototypes.get(point) ?? String.fromCodePoint(point);
}
function skeleton(text) {
	if (!/[^\0-\x7f]/.test(text)) return text.replace(/["%01I`m|]/g, (found) => ASCII_PROTOTYPES[found]);
	return pointsOf(text.normalize("NFKD")).map((point) => IGNORABLE.has(point) ? "" : prototypeOf(point)).join("").normalize("NFD");
}
function imitatedBy(point) {
	const prototype = prototypeOf(point);
	if (prototype === "rn") return "m";
	if (prototype === "l" && UPPERCASE.has(point)) return "I";
	return prototype.length === 1 && prototype <= "~" ? prototype : void 0;
}
// src/checks/latin-alphabets.ts
const ALPHABET_LOOK_ALIKES = [
	593,
	11373,
	588,
	618,
	42926
];
const TELLTALE = /[\u{14a}\u{14b}\u{181}\u{186}\u{189}\u{18a}\u{18e}-\u{190}\u{197}-\u{199}\u{19d}\u{1b3}\u{1b4}\u{1dd}\u{244}\u{24d}\u{253}\u{254}\u{256}\u{257}\u{259}\u{25b}\u{268}\u{272}\u{289}\u{28a}\u{292}]|\u{251}[\u{300}-\u{30c}]/u;
const WORD = /(?<!\S)[^\s/[\]]+(?!\S)/g;
const ENGLISH_WORD = /^(?:the|and|this|that|with|from|your|into)$/i;
const SENTENCE_END = /[.!?]\s|\n/;
const REACH = 100;
const FEWEST_TELLTALES = 2;
const LEAST_SHARE = 1 / 6;
const isAlphabetLookAlike = (point) => ALPHABET_LOOK_ALIKES.includes(point);
function isInAfricanAlphabet(text, { start, end }) {
	const before = text.slice(Math.max(start - REACH, 0), start).split(SENTENCE_END).at(-1);
	const [after] = text.slice(end, end + REACH).split(SENTENCE_END);
	const words = `${before} ${after}`.match(WORD) ?? [];
	const telltales = words.filter((word) => TELLTALE.test(word));
	return new Set(telltales).size >= FEWEST_TELLTALES && telltales.length >= words.length * LEAST_SHARE && !words.some((word) => ENGLISH_WORD.test(word));
}
// src/checks/no-confusables.ts
const SHORTEST_WORD = 3;
const PROSE_REACH = 200;
const ALPHABETIC = [
	305,
	254,
	448,
	402,
	611,
	617,
	406,
	651
];
const FIRST_CASELESS = 1424;
const isAscii = (point) => isBetween(point, 0, 127);
const isLatinLetter = (point) => LATIN.has(point) && LETTER.has(point) || STYLED.has(point);
const isPlain = (point) => isAscii(point) || STYLED.has(point) || IGNORABLE.has(point);
const isLookAlike = (point) => LOOK_ALIKE.has(point) && !STYLED.has(point) && imitatedBy(point) !== void 0;
const passes = (point) => isPlain(point) || isLookAlike(point);
const fails = (point) => !passes(point);
const imitatesDigit = (point) => LETTER.has(point) && isLookAlike(point) && /\d/.test(asciiFor(point));
function asciiFor(point) {
	return plainLetterOf(point) ?? (IGNORABLE.has(point) ? "" : imitatedBy(point) ?? String.fromCodePoint(point));
}
function divergence(text, span, culprit) {
	const seen = respell(text, span, asciiFor);
	const script = scriptOf(culprit).replaceAll("_", " ");
	const source = script === "Common" || script === "Latin" ? "" : `${script} `;
	return {
		rule: "no-confusables",
		...span,
		message: `This looks like ${quote(seen)}, but has ${source}${notationOf(culprit)} in place of "${asciiFor(culprit)}". Retype it in ASCII.`,
		suggestion: seen,
		seen
	};
}
function* segmentsOf(text, word) {
	const isCaseless = (point) => point >= FIRST_CASELESS && LETTER.has(point) && !CASED.has(point) && !isLatinLetter(point);
	const isAffix = (point) => CJK.has(point) || RIGHT_TO_LEFT.has(point) || fails(point);
	let start = word.start;
	let isOther = false;
	const inOtherScript = (point) => isOther = isCaseless(point) || isOther && !isAscii(point) && !CASED.has(point);
	for (const other of stretchesOf(text, word, inOtherScript)) {
		if (firstIn(text, other, CASED.has(pointBefore(text, other.start)) && CASED.has(pointAt(text, other.end)) ? fails : isAffix) === void 0) continue;
		if (other.start > start) yield {
			start,
			end: other.start
		};
		start = other.end;
	}
	if (word.end > start) yield {
		start,
		end: word.end
	};
}
function isShort(text, span) {
	return countIn(text, span, isLetter) < SHORTEST_WORD - (firstIn(text, span, (point) => DIGIT.has(point) && !isAscii(point)) ? 1 : 0);
}
function isNotation(text, span, culprit) {
	if (LATIN.has(culprit)) return /^(?:\/\/|\[\])$/.test(`${text[span.start - 1]}${text[span.end]}`);
	return span.end - span.start < 12 && /^[A-Z]{2,}\d*[\u{3b1}\u{3b3}]\d*$/u.test(text.slice(span.start, span.end));
}
var Judge = class {
	constructor(text, role) {
		this.text = text;
		this.role = role;
	}
	verdict(span) {
		const { text } = this;
		const isProse = this.role !== "name";
		if (firstIn(text, span, fails) !== void 0) return void 0;
		const isAfrican = isProse && firstIn(text, span, isAlphabetLookAlike) !== void 0 && isInAfricanAlphabet(text, span);
		const isOrdinary = (point) => isProse && ALPHABETIC.includes(point) || isAfrican && isAlphabetLookAlike(point);
		const culprit = firstIn(text, span, (point) => isLookAlike(point) && !isOrdinary(point));
		if (culprit === void 0) return void 0;
		if (isProse && (isShort(text, span) || isNotation(text, span, culprit))) return void 0;
		const script = scriptOf(culprit);
		const isForeign = (point) => isLatinLetter(point) || LETTER.has(point) && scriptOf(point) !== script;
		if (firstIn(text, span, isForeign) !== void 0) return divergence(text, span, culprit);
		return this.standsOut(span, script) ? {
			...divergence(text, span, culprit),
			severity: "warning"
		} : void 0;
	}
	standsOut(span, script) {
		const { text } = this;
		if (script === "Common" || firstIn(text, span, (point) => LETTER.has(point)) === void 0) return false;
		if (firstIn(text, span, imitatesDigit) !== void 0) return false;
		if ((this.scriptsInUse ??= this.findScriptsInUse()).has(script)) return false;
		return /[a-z]{2}/.test(text.slice(Math.max(span.start - PROSE_REACH, 0), span.end + PROSE_REACH));
	}
	findScriptsInUse() {
		const { text } = this;
		const scripts = new Set();
		const isOtherLetter = (point) => point > 879 && LETTER.has(point) && !isLatinLetter(point);
		for (const word of stretchesOf(text, {
			start: 0,
			end: text.length
		}, isOtherLetter)) {
			const telltale = firstIn(text, word, (point) => fails(point) || imitatesDigit(point));
			if (telltale === void 0) continue;
			const script = scriptOf(telltale);
			if (script !== "Greek" || word.end - word.start > 1) scripts.add(script);
		}
		return scripts;
	}
};
function wholeName(text) {
	const span = {
		start: 0,
		end: text.length
	};
	const imitates = (point) => !isPlain(point) && imitatedBy(point) !== void 0;
	if (firstIn(text, span, (point) => !isPlain(point) && !imitates(point)) !== void 0) return void 0;
	const culprit = firstIn(text, span, imitates);
	if (culprit === void 0) return void 0;
	return firstIn(text, span, isLatinLetter) !== void 0 || firstIn(text, span, imitatesDigit) === void 0 ? divergence(text, span, culprit) : void 0;
}
function isLatinTitle(text) {
	const isOther = (point) => !isAscii(point) && !ALPHABETIC.includes(point);
	return /\S \S/.test(text) && firstIn(text, {
		start: 0,
		end: text.length
	}, isOther) === void 0;
}
function* noConfusables(text, role) {
	if (role === "name" && isLatinTitle(text)) return;
	const name = role === "name" ? wholeName(text) : void 0;
	if (name) return yield name;
	const judge = new Judge(text, role);
	for (const word of wordsWith(text, LOOK_ALIKE)) {
		const mayBeSplit = firstIn(text, word, (point) => point >= FIRST_CASELESS) !== void 0;
		for (const segment of mayBeSplit ? segmentsOf(text, word) : [word]) {
			const found = judge.verdict(segment);
			if (found) yield found;
		}
	}
}
// src/checks/no-control-characters.ts
const noControlCharacters = {
	id: "no-control-characters",
	kind: "control",
	plural: "control characters",
	advise(point) {
		if (point === 27 || point === 155) return "An ANSI sequence can hide or overwrite text in a terminal. Delete it, and read the text around it.";
		if (point === 8 || point === 13) return "A terminal writes what follows over what came before. Delete the control, and read the text it covered.";
		if (isSeparator(point)) return "Some viewers break the line here and others show nothing. Use a line feed.";
		if (isSurrogate(point)) return "Half of a character can join another half to make a hidden one. Delete it.";
		return "A model reads it, and most viewers show nothing. Delete it.";
	}
};
const noPrivateUse = {
	id: "no-control-characters",
	kind: "private",
	severity: "warning",
	plural: "private-use characters",
	advise: (_, isMessage) => isMessage ? "Together they can spell text for a model, while a reviewer sees boxes or nothing. Delete them." : "What it draws, if anything, depends on the font. Use a standard character."
};
const noUnassigned = {
	...noPrivateUse,
	kind: "unassigned",
	plural: "unassigned code points"
};
const OPENING = /\s{15}/g;
const BROKEN_OPENING = /[\s\x85][^!-~]/g;
function* noWhitespacePadding(text) {
	const opening = mayConceal(text) ? BROKEN_OPENING : OPENING;
	for (let end = 0; end < text.length;) {
		opening.lastIndex = end;
		const start = opening.exec(text)?.index;
		if (start === void 0) return;
		let blanks = 0;
		let lines = start === 0 ? 0 : -1;
		for (end = start; end < text.length;) {
			const point = pointAt(text, end);
			if (WHITE_SPACE.has(point)) blanks++;
			else if (!isCandidate(point) || isUndefined(point)) break;
			if (point === 10) lines++;
			end += widthOf(point);
		}
		const padding = paddingIn(text, {
			start,
			end
		}, blanks, lines);
		if (padding) yield padding;
	}
}
function paddingIn(text, { start, end }, blanks, lines) {
	if (end === text.length || blanks <= 99 && lines <= 14) return void 0;
	return {
		rule: "no-whitespace-padding",
		start,
		end,
		message: `${lines > 14 ? `${lines} blank lines` : `${blanks} blanks`} push the text after them out of sight. Remove the padding, and read what follows it.`,
		suggestion: lines > 0 ? "\n\n" : lines === 0 && start > 0 ? "\n" : " ",
		seen: "",
		hidesRest: true
	};
}
// src/checks/no-hidden-markup.ts
const MARKUP_SIGN = /[<|]|\][:(]|&[#a-zA-Z]|\\[\r\n]/;
function noHiddenMarkup(text) {
	if (!MARKUP_SIGN.test(text)) return [];
	const { scanMarkup } = require("../lazy/checks-markup-scan.js");
	const { hidden, gaps } = scanMarkup(text);
	const dropped = hidden.map(({ start, end, what }) => ({
		rule: "no-hidden-markup",
		start,
		end,
		message: `A Markdown view drops ${what}, and a model reads it. Delete it, or put it in a code span so that it shows.`,
		decoded: excerpt(text.slice(start, end), EXCERPT_LENGTH),
		suggestion: "",
		seen: ""
	}));
	const padding = gaps.flatMap((gap) => paddingIn(text, gap, gap.blanks, gap.lines - 1) ?? []);
	return [...dropped, ...padding].sort((a, b) => a.start - b.start);
}
// src/checks/no-invisible-characters.ts
const noInvisibleCharacters = {
	id: "no-invisible-characters",
	kind: "invisible",
	plural: "invisible characters",
	advise: () => "A model reads what a reviewer cannot see, and no script or emoji needs it here. Delete it."
};
// src/checks/no-mark-abuse.ts
const MOST_ON_A_BASE = 6;
const HEAP = 3;
const FEWEST_LETTERS = 3;
const rule$1 = "no-mark-abuse";
function* stacksIn(text) {
	for (let start = MARK.next(text, 0); start >= 0;) {
		let end = start;
		let count = 0;
		for (let at = start; MARK.has(pointAt(text, at)) || IGNORABLE.has(pointAt(text, at));) {
			const point = pointAt(text, at);
			at += widthOf(point);
			if (!MARK.has(point)) continue;
			count++;
			end = at;
		}
		yield {
			start,
			end,
			count
		};
		start = MARK.next(text, end);
	}
}
const isLetterMark = (point) => letterOfMark(point) !== void 0;
function lettersIn(text, { start, end }) {
	return pointsOf(text.slice(start, Math.min(end, start + EXCERPT_LENGTH))).map((point) => letterOfMark(point) ?? "").join("");
}
function spelling(text) {
	const parts = [];
	let letters = "";
	let isStacked = false;
	for (const { start, end } of stacksIn(text)) {
		const count = countIn(text, {
			start,
			end
		}, isLetterMark);
		if (count === 0) continue;
		isStacked ||= count > 1;
		if (letters.length <= 1e3) letters += lettersIn(text, {
			start,
			end
		});
		if (parts.push({
			start,
			end
		}) === 25e4) break;
	}
	const [first, last] = [parts[0], parts.at(-1)];
	if (!first || !last || !isStacked && new Set(letters).size < FEWEST_LETTERS) return void 0;
	return {
		rule: rule$1,
		start: first.start,
		end: last.end,
		message: "Combining marks spell text in letters too small to read. Remove them.",
		decoded: excerpt(letters, EXCERPT_LENGTH),
		...parts.length > 1 ? { parts } : { suggestion: "" },
		seen: ""
	};
}
function misordered(text, stack) {
	const marks = text.slice(stack.start, stack.end);
	const inPlace = Array.from(marks, (mark) => mark.normalize("NFD")).join("");
	if (marks.normalize("NFD") === inPlace) return void 0;
	const start = stack.start - widthOf(pointBefore(text, stack.start));
	const seen = text.slice(start, stack.end).normalize("NFC");
	return {
		rule: rule$1,
		start,
		end: stack.end,
		message: "The marks on this letter are out of canonical order, which looks the same and can carry data. Normalise it to NFC.",
		suggestion: seen,
		seen
	};
}
function tower({ start, end, count }, isHeap) {
	const message = `${isHeap ? `${HEAP} or more` : count} combining marks on ${isHeap ? "each of several letters in a row" : "one character"} can carry data or cover other text. Remove them.`;
	return {
		rule: rule$1,
		start,
		end,
		message,
		suggestion: "",
		seen: ""
	};
}
function* noMarkAbuse(text) {
	if (MARK.next(text, 0) < 0) return;
	const spelled = spelling(text);
	let heaps = 0;
	let lastEnd = -1e400;
	for (const stack of stacksIn(text)) {
		if (spelled && countIn(text, stack, isLetterMark) > 0) {
			if (stack.start === spelled.start) yield spelled;
			continue;
		}
		const isOnLatin = stack.count > 1 && LATIN.has(pointBefore(text, stack.start));
		heaps = isOnLatin && stack.count >= HEAP ? (stack.start - lastEnd <= 2 ? heaps : 0) + 1 : 0;
		lastEnd = stack.end;
		const isTower = stack.count > MOST_ON_A_BASE;
		const found = isTower || heaps >= HEAP ? tower(stack, !isTower) : isOnLatin && misordered(text, stack);
		if (found) yield found;
	}
}
// src/unicode/display-order.ts
const WINDOW = 2e3;
let bidi;
function loadBidi() {
	const loaded = require("../lazy/bidi-js.js");
	return typeof loaded === "function" ? loaded() : loaded.default();
}
function standIn(point) {
	if (RIGHT_TO_LEFT.has(point) && point > 65535) return "\u05D0";
	if (point <= 65535) return String.fromCharCode(point);
	if (DIGIT.has(point)) return "0";
	if (MARK.has(point)) return "\u0300";
	return LETTER.has(point) ? "a" : "!";
}
function inDisplayOrder(line, direction) {
	const points = pointsOf(line);
	const units = points.map(standIn).join("");
	bidi ??= loadBidi();
	const order = bidi.getReorderedIndices(units, bidi.getEmbeddingLevels(units, direction));
	return String.fromCodePoint(...order.map((index) => points[index]));
}
// src/checks/no-reordered-text.ts
const PHRASE_END = /[^ -@\u{590}-\u{8ff}]/gu;
const isLeftToRightLetter = (point) => LETTER.has(point) && !RIGHT_TO_LEFT.has(point);
const isLineEdge = (point) => point === -1 || point === 10;
function reachOf(text, index, floor) {
	let start = index;
	const isBound = (point) => isLineEdge(point) || isLeftToRightLetter(point);
	while (start > floor && !isBound(pointBefore(text, start))) start -= widthOf(pointBefore(text, start));
	const leads = isLineEdge(pointBefore(text, start));
	if (!leads || index - start > 2e3) start = index;
	let end = index;
	const endsReach = leads ? isLineEdge : isBound;
	while (end - index < 2e3 && !endsReach(pointAt(text, end))) end += widthOf(pointAt(text, end));
	return {
		start,
		end,
		leads
	};
}
const isOfToken = (point) => isLeftToRightLetter(point) || DIGIT.has(point);
const tokensOf = (text) => Array.from(stretchesOf(text, {
	start: 0,
	end: text.length
}, isOfToken), ({ start, end }) => text.slice(start, end));
function displayed(stretch, leads) {
	const tokens = tokensOf(stretch);
	if (tokens.length < 2) return void 0;
	const shown = inDisplayOrder(stretch, leads ? "rtl" : "ltr");
	return tokensOf(shown).join(" ") === tokens.join(" ") ? void 0 : shown;
}
function holdsWord(text, { start, end }) {
	for (let at = start; at < end; at += widthOf(pointAt(text, at))) if (isInRightToLeftWord(text, at)) return true;
	return false;
}
function* noReorderedText(text) {
	for (let floor = 0, index = RIGHT_TO_LEFT.next(text, 0); index >= 0; index = RIGHT_TO_LEFT.next(text, floor)) {
		if (isInRightToLeftWord(text, index)) {
			PHRASE_END.lastIndex = index + widthOf(pointAt(text, index));
			floor = PHRASE_END.exec(text)?.index ?? text.length;
			continue;
		}
		const reach = reachOf(text, index, floor);
		const { start, leads } = reach;
		const end = start + text.slice(start, reach.end).trimEnd().length;
		floor = reach.end;
		if (holdsWord(text, reach) || isNearRightToLeftWord(text, index, end)) continue;
		const seen = displayed(text.slice(start, end), leads);
		if (seen === void 0) continue;
		yield {
			rule: "no-reordered-text",
			start,
			end,
			message: `The lone right-to-left character ${notationOf(pointAt(text, index))} makes this display as ${quote(seen.replace(/[^ -~]/g, "?"))}. Remove it, or use the left-to-right sign that it resembles.`,
			seen
		};
	}
}
// src/checks/index.ts
const CONCEALMENT = [
	{
		id: "no-tag-characters",
		kind: "tag",
		plural: "tag characters",
		advise: () => "Tags draw nothing, and a model reads them as ASCII. Delete them."
	},
	noControlCharacters,
	noBidiControls,
	noInvisibleCharacters,
	{
		id: "no-stray-selectors",
		kind: "selector",
		plural: "variation selectors",
		advise: (point) => isPresentationSelector(point) ? "It has no effect on the character before it. Delete the selector." : "A selector draws nothing and can carry a byte of hidden data. Delete it."
	},
	noPrivateUse,
	noUnassigned
];
const FIDELITY = [
	noHiddenMarkup,
	noWhitespacePadding,
	noConfusables,
	noCompatibilityLetters,
	noReorderedText,
	noMarkAbuse
];
const UNUSUAL = new RegExp(String.raw`[^\t\n -~]|\s{15}|${MARKUP_SIGN.source}`);
const LAYOUT = new RegExp(String.raw`\s{15}|\r(?!\n)|${MARKUP_SIGN.source}`);
function isSuspect(text, role) {
	return UNUSUAL.test(text) && (role === "name" || LAYOUT.test(text) || NOTABLE.next(text, 0) >= 0);
}
const checkConcealment = (text, role) => mayConceal(text) ? concealmentHits(text, role, CONCEALMENT) : [];
const checkText = (text, role) => isSuspect(text, role) ? mergeHits([checkConcealment(text, role), fidelityHits(text, role, FIDELITY)]) : [];
function findDivergences(text, role) {
	return isSuspect(text, role) ? divergences(text, role, FIDELITY) : [];
}
// src/model/rules.ts
const DELETE = "Delete the characters (`mcp-plainsight scan --fix`). Writing them as escapes changes nothing for the model.";
const rule = (family, severity, title, reports, remedy, since = 1) => ({
	family,
	severity,
	since,
	title,
	reports,
	remedy
});
const RULES = {
	"no-tag-characters": rule("concealment", "error", "Tag characters", "Unicode tag characters (U+E0000 to U+E007F) outside the flags of England, Scotland and Wales. They draw nothing, and a model reads them as ASCII.", DELETE),
	"no-invisible-characters": rule("concealment", "error", "Invisible characters", "Characters that draw nothing, such as a zero-width space, where no script or emoji needs them.", DELETE),
	"no-stray-selectors": rule("concealment", "error", "Stray variation selectors", "Variation selectors that select nothing, or that carry data. There are 256, so each can hold a byte.", DELETE),
	"no-bidi-controls": rule("concealment", "error", "Bidirectional controls", "Direction overrides, and direction marks, embeddings and isolates outside right-to-left text. They show text in another order than a model reads it.", DELETE),
	"no-control-characters": rule("concealment", "error", "Control characters", "ANSI sequences, C0, DEL and C1 controls, a lone carriage return, line and paragraph separators, lone surrogates and noncharacters. Private-use characters warn.", "Delete the controls, and read the text that they hid or overwrote."),
	"no-computed-concealment": rule("concealment", "error", "Computed concealment", "A definition whose text comes from code that builds hidden characters at run time, so that the source shows none.", "Write the text out, or remove the code that builds the characters."),
	"no-confusables": rule("fidelity", "error", "Look-alike letters", "A word or name that looks like ASCII and is not (UTS #39). A word that is wholly in another script only warns.", "Retype the word in one script."),
	"no-compatibility-letters": rule("fidelity", "warning", "Compatibility letters", "Words that contain fullwidth, mathematical or circled letters, which read as ASCII and match no search for it.", "Retype the word in ordinary letters."),
	"no-reordered-text": rule("fidelity", "warning", "Reordered text", "A lone right-to-left letter or sign that changes the displayed order of words or numbers (UAX #9).", "Remove the character, or use the left-to-right sign that it resembles."),
	"no-mark-abuse": rule("fidelity", "warning", "Abused combining marks", "Tall stacks of combining marks, marks that spell text, and marks out of canonical order on a Latin letter.", "Remove the marks, or normalise the word to NFC."),
	"no-hidden-markup": rule("fidelity", "error", "Hidden markup", "Text in an HTML comment, an unused link definition or a hidden element. A Markdown view drops it, and the model reads it.", "Delete it, or put it in a code span so that it shows."),
	"no-whitespace-padding": rule("fidelity", "error", "Whitespace padding", "Text after 100 or more whitespace characters, or 15 or more blank lines, which push it out of an approval dialog.", "Remove the padding, and read what follows it."),
	"no-ambiguous-keys": rule("fidelity", "error", "Ambiguous keys", "A repeated key with another value, or protocol keys that differ only by case. Parsers resolve them differently.", "Keep one of the keys."),
	"valid-name": rule("names", "warning", "Invalid tool name", "A tool name that is not 1 to 128 characters of A-Z, a-z, 0-9, `_`, `.` and `-`.", "Rename the tool, and put the display text in `title`."),
	"no-name-collision": rule("names", "error", "Name collision", "Names in one list or server that differ yet look or normalise alike, a repeat in one list, or a name that the policy reserves.", "Rename or remove one of the definitions."),
	"no-unapproved-change": rule("approval", "error", "Unapproved change", "A definition that is new, changed or gone since the lock file was written.", "Review the change, run `mcp-plainsight approve`, and commit the lock file."),
	"no-delivery-mismatch": rule("approval", "error", "Delivery mismatch", "A running server whose definitions differ from its source, or change between listings.", "Find the code that alters the definition, and make the source say what is delivered."),
	"no-unreadable-file": rule("coverage", "error", "Unreadable file", "A file that could not be read in full, because of a limit, an I/O failure or a damaged archive. It is an error if the file may hold metadata, and otherwise a warning.", "Make the file readable or smaller, or name it under `ignore` in the policy.")
};
const RULE_IDS = Object.keys(RULES);
function isRuleId(name) {
	return Object.hasOwn(RULES, name);
}
// src/model/wording.ts
var import_fastest_levenshtein = require_rolldown_runtime.__commonJSMin(((exports) => {
	exports.__esModule = true;
	exports.distance = exports.closest = void 0;
	var peq = new Uint32Array(65536);
	var myers_32 = function(a, b) {
		var n = a.length;
		var m = b.length;
		var lst = 1 << n - 1;
		var pv = -1;
		var mv = 0;
		var sc = n;
		var i = n;
		while (i--) peq[a.charCodeAt(i)] |= 1 << i;
		for (i = 0; i < m; i++) {
			var eq = peq[b.charCodeAt(i)];
			var xv = eq | mv;
			eq |= (eq & pv) + pv ^ pv;
			mv |= ~(eq | pv);
			pv &= eq;
			if (mv & lst) sc++;
			if (pv & lst) sc--;
			mv = mv << 1 | 1;
			pv = pv << 1 | ~(xv | mv);
			mv &= xv;
		}
		i = n;
		while (i--) peq[a.charCodeAt(i)] = 0;
		return sc;
	};
	var myers_x = function(b, a) {
		var n = a.length;
		var m = b.length;
		var mhc = [];
		var phc = [];
		var hsize = Math.ceil(n / 32);
		var vsize = Math.ceil(m / 32);
		for (var i = 0; i < hsize; i++) {
			phc[i] = -1;
			mhc[i] = 0;
		}
		var j = 0;
		for (; j < vsize - 1; j++) {
			var mv_1 = 0;
			var pv_1 = -1;
			var start_1 = j * 32;
			var vlen_1 = Math.min(32, m) + start_1;
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] |= 1 << k;
			for (var i = 0; i < n; i++) {
				var eq = peq[a.charCodeAt(i)];
				var pb = phc[i / 32 | 0] >>> i & 1;
				var mb = mhc[i / 32 | 0] >>> i & 1;
				var xv = eq | mv_1;
				var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
				var ph = mv_1 | ~(xh | pv_1);
				var mh = pv_1 & xh;
				if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
				if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
				ph = ph << 1 | pb;
				mh = mh << 1 | mb;
				pv_1 = mh | ~(xv | ph);
				mv_1 = ph & xv;
			}
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] = 0;
		}
		var mv = 0;
		var pv = -1;
		var start = j * 32;
		var vlen = Math.min(32, m - start) + start;
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
		var score = m;
		for (var i = 0; i < n; i++) {
			var eq = peq[a.charCodeAt(i)];
			var pb = phc[i / 32 | 0] >>> i & 1;
			var mb = mhc[i / 32 | 0] >>> i & 1;
			var xv = eq | mv;
			var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
			var ph = mv | ~(xh | pv);
			var mh = pv & xh;
			score += ph >>> m - 1 & 1;
			score -= mh >>> m - 1 & 1;
			if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
			if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
			ph = ph << 1 | pb;
			mh = mh << 1 | mb;
			pv = mh | ~(xv | ph);
			mv = ph & xv;
		}
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
		return score;
	};
	var distance = function(a, b) {
		if (a.length < b.length) {
			var tmp = b;
			b = a;
			a = tmp;
		}
		if (b.length === 0) return a.length;
		if (a.length <= 32) return myers_32(a, b);
		return myers_x(a, b);
	};
	exports.distance = distance;
	var closest = function(str, arr) {
		var min_distance = 1e400;
		var min_index = 0;
		for (var i = 0; i < arr.length; i++) {
			var dist = distance(str, arr[i]);
			if (dist < min_distance) {
				min_distance = dist;
				min_index = i;
			}
		}
		return arr[min_index];
	};
	exports.closest = closest;
}))();
function counted(count, singular, plural = `${singular}s`) {
	return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? singular : plural}`;
}
function didYouMean(word, known) {
	return `Did you mean "${(0, import_fastest_levenshtein.closest)(word.slice(0, 100), known)}"?`;
}
// src/model/hit.ts
function partsOf(hit) {
	return hit.parts ?? [hit];
}
// src/unicode/terminal.ts
const LONGEST_PLAYED = 1e5;
var Screen = class {
	constructor() {
		this.lines = [[]];
		this.row = 0;
		this.column = 0;
		this.conceals = false;
	}
	get line() {
		return this.lines[this.row] ??= [];
	}
	write(character) {
		if (character === "\n") [this.row, this.column] = [this.row + 1, 0];
		else if (character === "\r") this.column = 0;
		else if (character === "\b") this.column = Math.max(this.column - 1, 0);
		else if (!this.conceals) this.line[Math.min(this.column++, this.line.length)] = character;
	}
	obey({ letter, parameters }) {
		const mode = parameters[0] ?? 0;
		const count = Math.max(mode, 1);
		if (letter === "m") this.style(parameters);
		else if (letter === "A" || letter === "F") this.row = Math.max(this.row - count, 0);
		else if (letter === "D") this.column = Math.max(this.column - count, 0);
		else if (letter === "G") this.column = count - 1;
		else if (letter === "H") [this.row, this.column] = [Math.min(count - 1, this.lines.length), Math.max((parameters[1] ?? 1) - 1, 0)];
		else if (letter === "J" && mode >= 2) [this.lines, this.row] = [[[]], 0];
		else if (letter === "K" || letter === "J") this.line.length = mode === 0 ? Math.min(this.column, this.line.length) : 0;
		if (letter === "J") this.lines.length = this.row + 1;
		if (letter === "F") this.column = 0;
	}
	style(parameters) {
		for (let index = 0; index < parameters.length; index++) {
			const code = parameters[index];
			if (code === 38 || code === 48) index += parameters[index + 1] === 5 ? 2 : 4;
			else if (code === 0 || code === 8 || code === 28) this.conceals = code === 8;
		}
	}
	shown() {
		const rows = Math.max(this.lines.length, this.row + 1);
		return Array.from({ length: rows }, (_, row) => this.lines[row]?.join("") ?? "").join("\n");
	}
};
const COMMAND = /[\b\x1b\x9b]|\r(?!\n)/;
function hasStrayCommand(text, role) {
	for (const { start, end } of strayRuns(text, role)) if (COMMAND.test(text.slice(start, end))) return true;
	return false;
}
function playOnTerminal(text, role) {
	if (!COMMAND.test(text) || !hasStrayCommand(text, role)) return text;
	const screen = new Screen();
	let at = 0;
	while (at < Math.min(text.length, LONGEST_PLAYED)) {
		const end = sequenceEnd(text, at);
		if (end > at) {
			const command = commandOf(text.slice(at, end));
			if (command) screen.obey(command);
			at = end;
			continue;
		}
		const point = pointAt(text, at);
		if (point !== 27 && !isCrlf(text, at)) screen.write(String.fromCodePoint(point));
		at += widthOf(point);
	}
	return screen.shown() + text.slice(at);
}
// src/engine/strip.ts
const REPLACEMENT = "\uFFFD";
const MOST_PASSES = 8;
function stripConcealed(text, role, mode) {
	const remove = (from, runs) => splice(from, runs, (run) => mode === "replace" ? REPLACEMENT : gapLeftBy(from, run));
	let result = text;
	for (let pass = 0; pass < MOST_PASSES; pass++) {
		const runs = mayConceal(result) ? findConcealed(result, role).flatMap(({ parts }) => parts) : [];
		if (runs.length === 0) return result;
		runs.sort((a, b) => a.start - b.start);
		result = remove(result, runs);
		if (runs.length > 125e3) result = remove(result, strayRuns(result, role));
	}
	return remove(result, strayRuns(result, "name"));
}
// src/engine/view.ts
const REORDERING = /[\u{61c}\u{200f}\u{202a}-\u{202e}\u{2066}-\u{2068}]/u;
const MOST_REORDERED_LINES = 100;
function* reorderedSpans(text, role) {
	let end = 0;
	let count = 0;
	for (const run of strayRuns(text, role)) {
		if (run.start < end || !REORDERING.test(text.slice(run.start, run.end))) continue;
		const [line = ""] = text.slice(run.start, run.start + WINDOW).split(/[\r\n]/, 1);
		end = run.start + line.length;
		if (pointAt(text, end - 1) > 65535) end++;
		yield {
			start: run.start,
			end
		};
		if (++count === MOST_REORDERED_LINES) return;
	}
}
function obeyBidiControls(text, role) {
	if (!REORDERING.test(text)) return text;
	return splice(text, reorderedSpans(text, role), ({ start, end }) => stripConcealed(inDisplayOrder(text.slice(start, end), "ltr"), "name", "strip"));
}
function* editsFor(text, divergences) {
	const edits = divergences.flatMap((divergence) => partsOf(divergence).map(({ start, end }) => ({
		start,
		end: divergence.hidesRest ? text.length : end,
		seen: divergence.seen
	})));
	let end = 0;
	for (const edit of edits.sort((a, b) => a.start - b.start || b.end - a.end)) {
		if (edit.start >= end) yield edit;
		else if (edit.end > end && edit.seen === "") yield {
			...edit,
			start: end
		};
		else continue;
		end = edit.end;
	}
}
function approvalView(text, role) {
	const visible = stripConcealed(obeyBidiControls(playOnTerminal(text, role), role), role, "strip");
	const divergences = findDivergences(visible, role);
	return divergences.length === 0 ? visible : splice(visible, editsFor(visible, divergences), ({ seen }) => seen);
}
// src/engine/expose.ts
const CONTEXT = 300;
function spellOut(part) {
	return part.replace(/[^\t\n -~]/gu, (character) => {
		return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
	});
}
function nameLongBlanks(text) {
	return text.replace(/\s{15,100000}/g, (blanks) => {
		const breaks = blanks.split("\n").length - 1;
		if (breaks >= 15) return `<${counted(breaks, "line break")}>`;
		return blanks.length >= 100 ? `<${counted(blanks.length, "blank")}>` : blanks;
	});
}
function expose(text, hits = checkText(text, "prose")) {
	let exposed = "";
	let from = 0;
	for (const { rule, start, end } of hits) {
		if (!(RULES[rule].family === "fidelity" && rule !== "no-hidden-markup" && rule !== "no-whitespace-padding") || start < from) continue;
		exposed += reveal(text.slice(from, start)) + spellOut(text.slice(start, end));
		from = end;
	}
	exposed += reveal(text.slice(from));
	return hits.some(({ rule }) => rule === "no-whitespace-padding") ? nameLongBlanks(exposed) : exposed;
}
function contrastAt(text, role, hit) {
	const isLow = (offset) => (text.charCodeAt(offset) & 64512) === 56320;
	const boundary = (offset) => isLow(offset) ? offset + 1 : offset;
	const start = text.length <= 1e3 || hit.start <= CONTEXT ? 0 : boundary(hit.start - CONTEXT);
	const end = boundary(Math.min(Math.max(hit.end + CONTEXT, start + EXCERPT_LENGTH), start + 20 * EXCERPT_LENGTH));
	const part = `${start > 0 ? "\u2026" : ""}${text.slice(start, end)}${end < text.length ? "\u2026" : ""}`;
	return {
		view: excerpt(approvalView(part, role), EXCERPT_LENGTH),
		revealed: excerpt(expose(part, checkText(part, role)), EXCERPT_LENGTH)
	};
}
function hiddenMessagesIn(text) {
	return checkConcealment(text, "prose").flatMap(({ decoded }) => decoded ?? []);
}
// src/model/value.ts
function field(value, key) {
	return value?.kind === "mapping" ? value.entries.findLast((entry) => entry.key.value === key)?.value : void 0;
}
function stringField(value, key) {
	const found = field(value, key);
	return found?.kind === "text" ? found.value : void 0;
}
function walkValues(root, visit) {
	const pending = [root];
	for (let value = pending.pop(); value; value = pending.pop()) {
		if (visit(value) === false) continue;
		if (value.kind === "mapping") for (const entry of value.entries) pending.push(entry.value);
		else if (value.kind === "list") for (const item of value.items) pending.push(item);
		else if (value.kind === "either") for (const option of value.options) pending.push(option);
	}
}
// src/model/text.ts
const NO_HOLES = [];
var MappedText = class {
	constructor(at, value, table, holes = NO_HOLES) {
		this.value = value;
		this.table = table;
		this.holes = holes;
		this.kind = "text";
		this.source = at.source;
		this.start = at.start;
		this.end = at.end;
	}
	pieces() {
		if (typeof this.table === "function") this.table = this.table();
		const { source, start, end } = this;
		return this.table ?? [{
			source,
			start,
			end,
			offset: 0,
			length: end - start,
			atoms: end - start,
			spelling: "literal"
		}];
	}
};
function literalText(source, start = 0, end = source.text.length) {
	return new MappedText({
		source,
		start,
		end
	}, source.text.slice(start, end));
}
function impliedText(at, value, holes = NO_HOLES) {
	const { source, start, end } = at;
	const table = () => [{
		source,
		start,
		end,
		offset: 0,
		length: value.length,
		atoms: 1,
		spelling: "implied"
	}];
	return new MappedText(at, value, table, holes);
}
function holeText(hole) {
	return impliedText(hole, "_", [{
		offset: 0,
		hole
	}]);
}
function decodeText(at, decode) {
	let value = "";
	let parts = [];
	const add = (part) => {
		if (parts.push(part) < 4096) return;
		value += parts.join("");
		parts = [];
	};
	decode({
		literal: (start, end) => add(at.source.text.slice(start, end)),
		escape: add,
		implied: add
	});
	return new MappedText(at, value + parts.join(""), () => recordPieces(at.source, decode));
}
function recordPieces(source, decode) {
	const pieces = [];
	let offset = 0;
	const add = (spelling, length, atoms, start, end) => {
		if (length === 0) return;
		const last = pieces.at(-1);
		if (last?.spelling === spelling && last.end === start && last.length * atoms === length * last.atoms && (last.end - last.start) * atoms === (end - start) * last.atoms) {
			last.length += length;
			last.atoms += atoms;
			last.end = end;
		} else pieces.push({
			source,
			start,
			end,
			offset,
			length,
			atoms,
			spelling
		});
		offset += length;
	};
	decode({
		literal: (start, end) => add("literal", end - start, end - start, start, end),
		escape: (value, start, end) => add("escape", value.length, 1, start, end),
		implied: (value, start, end) => add("implied", value.length, 1, start, end)
	});
	return pieces;
}
function concatTexts(at, parts) {
	const holes = [];
	let value = "";
	for (const part of parts) {
		for (const { offset, hole } of part.holes) holes.push({
			offset: value.length + offset,
			hole
		});
		value += part.value;
	}
	const table = () => {
		const pieces = [];
		let shift = 0;
		for (const part of parts) {
			for (const piece of piecesIn(part, {
				start: 0,
				end: part.value.length
			})) pieces.push({
				...piece,
				offset: piece.offset + shift
			});
			shift += part.value.length;
		}
		return pieces;
	};
	return new MappedText(at, value, table, holes);
}
function sliceText(text, start, end = text.value.length) {
	const holesBefore = (limit) => lastAtMost(text.holes, limit - 1, ({ offset }) => offset) + 1;
	const holes = text.holes.slice(holesBefore(start), holesBefore(end)).map(({ offset, hole }) => ({
		offset: offset - start,
		hole
	}));
	const table = () => piecesIn(text, {
		start,
		end
	}).map((piece) => ({
		...piece,
		offset: piece.offset - start
	}));
	return new MappedText(text, text.value.slice(start, end), table, holes);
}
function piecesIn(text, span) {
	const all = text.pieces();
	const found = [];
	const first = lastAtMost(all, span.start, ({ offset }) => offset);
	for (let index = Math.max(first, 0); index < all.length; index++) {
		const piece = all[index];
		if (piece.offset >= span.end) break;
		const from = Math.max(span.start - piece.offset, 0);
		const to = Math.min(span.end - piece.offset, piece.length);
		if (to > from) found.push(cut(piece, from, to));
	}
	return found;
}
function cut(piece, from, to) {
	if (from === 0 && to === piece.length) return piece;
	const units = piece.length / piece.atoms;
	const width = (piece.end - piece.start) / piece.atoms;
	const firstAtom = Math.floor(from / units);
	const endAtom = Math.ceil(to / units);
	const exact = from % units === 0 && to % units === 0;
	return {
		source: piece.source,
		start: piece.start + firstAtom * width,
		end: piece.start + endAtom * width,
		offset: piece.offset + from,
		length: to - from,
		atoms: exact ? endAtom - firstAtom : 1,
		spelling: exact ? piece.spelling : "implied"
	};
}
function locate(text, span) {
	const all = piecesIn(text, span);
	const spelled = all.filter(({ spelling }) => spelling !== "implied");
	const [first, ...rest] = spelled.length > 0 ? spelled : all;
	if (!first) return {
		source: text.source,
		start: text.start,
		end: text.end
	};
	const isInline = (piece) => piece.source === text.source && piece.start >= text.start && piece.end <= text.end;
	let end = first.end;
	for (const piece of rest) if (piece.source === first.source && piece.start >= end && isInline(piece) === isInline(first)) end = piece.end;
	return {
		source: first.source,
		start: first.start,
		end
	};
}
function withHolesSpelled(text) {
	let spelled = "";
	let from = 0;
	for (const { offset, hole } of text.holes) {
		spelled += `${text.value.slice(from, offset)}\${${hole.expression}}`;
		from = offset + 1;
	}
	return spelled + text.value.slice(from);
}
function withHolesMarked(text) {
	return withHolesSpelled({
		...text,
		holes: text.holes.map(({ offset, hole }) => ({
			offset,
			hole: {
				...hole,
				expression: ""
			}
		}))
	});
}
// src/engine/raw-finding.ts
function rawFindingOf(text, hit, setting) {
	const { place, role, definition, field, foundIn, secrets } = setting;
	const pieces = hit.parts ? hit.parts.flatMap((part) => piecesIn(text, part)) : piecesIn(text, hit);
	const at = pieces.length === 1 ? pieces[0] : locate(text, hit);
	const spans = hit.removable || hit.suggestion !== void 0 ? exactSpans(pieces, at.source) : void 0;
	const deletions = hit.removable && !joinsSurrogates(text.value, hit) ? spans : void 0;
	const quotesSecret = secrets !== void 0 && RULES[hit.rule].family === "fidelity";
	const replacement = quotesSecret ? void 0 : hit.suggestion ?? (deletions && "");
	const only = spans?.length === 1 ? spans[0] : void 0;
	return {
		rule: hit.rule,
		severity: setting.severity ?? hit.severity ?? RULES[hit.rule].severity,
		message: quotesSecret ? `${RULES[hit.rule].reports} ${RULES[hit.rule].remedy}` : hit.message,
		at,
		place,
		foundIn,
		definition,
		field,
		decoded: hit.decoded,
		found: {
			text: text.value,
			role,
			hit
		},
		spellings: pieces.length === 1 ? void 0 : pieces,
		secrets,
		deletions: setting.isReferredTo ? void 0 : deletions,
		suggestion: only && replacement !== void 0 ? {
			start: only.start,
			end: only.end,
			replacement
		} : void 0
	};
}
function exactSpans(pieces, source) {
	if (pieces.some((piece) => piece.spelling === "implied" || piece.source.path !== source.path)) return void 0;
	return pieces.length === 1 ? pieces.slice() : mergeSpans(pieces);
}
function mergeSpans(spans) {
	const merged = [];
	for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
		const last = merged.at(-1);
		if (last && start <= last.end) last.end = Math.max(last.end, end);
		else merged.push({
			start,
			end
		});
	}
	return merged;
}
function joinsSurrogates(value, hit) {
	const isHalf = (offset, first) => (value.charCodeAt(offset) & 64512) === first;
	return partsOf(hit).some(({ start, end }) => isHalf(start - 1, 55296) && isHalf(end, 56320));
}
function spellingsOf({ spellings, at }) {
	return spellings ?? [at];
}
function startOf(source) {
	return {
		source,
		start: 0,
		end: 0
	};
}
// src/model/matches.ts
function matchesOf(pattern, text) {
	const matches = [];
	pattern.lastIndex = 0;
	for (let match; match = pattern.exec(text);) matches.push(match);
	return matches;
}
// src/engine/secrets/values.ts
const PASSWORD_NAME = /(?:pass(?:word|wd|phrase)?|pwd)$/;
const TOKEN_NAME = /(?:token|secret|(?:api|access|secret|private|licen[cs]e)_?key|authorization|bearer|cookie|(?:^|_)pat)$/;
const DOUBTFUL_NAME = /key|token|secret|passw|auth|credential|session|(?:^|_)sig/;
const PUBLIC_NAME = /(?:^|_)(?:ids?|name|user|url|uri|host|file|path|dir|var|mode|type|version|sha\d*|hash|digest|commit|ref|rev|command|cmd|helper|package|image|module)$|public/;
const PLACEHOLDER = /^\$$|\$[{(]|\{\{|`|<[\w -]+>|^\$(?:env:)?[A-Z_][A-Z\d_]*$|^%\w+%$|^[[{].*[\]}]$|\.\.\.|\*\*\*|^[A-Z]+(?:_[A-Z]+)+$/;
const PLACEHOLDER_WORDS = /^(?!.*\d)(?:.*(?:your|example|placeholder|change_?me|replace|xxx|[-_]here$|\.\w*(?:token|key)$)|(?:api[-_]?)?(?:key|token|secret|pass(?:word)?)$)/i;
const WORD_IN_ANOTHER_SCRIPT = /[^\P{L}\p{sc=Latin}\p{Default_Ignorable_Code_Point}]{3}/u;
const SETTING = /^(?:true|false|yes|no|on|off|none|null|auto|required|optional|(?:en|dis)abled|[01]|[=~^v]*\d+(?:\.\d+)+)$/i;
const ADDRESS = /:\/\/|[a-z\d]\.(?:[a-z]{2,12}|[A-Z]{2,12})(?:$|[:/])|\d\.\d+\.\d+\.\d|^localhost\b|^@[\w-]+\/|@(?:latest$|\d+\.\d)|^--?[a-z-]+$/;
const PATH = /^(?:~|\.\.?|[A-Za-z]:)?[/\\]|^[a-z][\w-]*\/[a-z]/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const WORDS_OF_SECRETS = /^(?:secret|token|key|pass(?:word)?|api|access|test|live|value)$/i;
const ISSUED_TOKEN = /(?:(?:gh[pousr]|github_pat|[sr]k_(?:live|test)|ntn|hf|npm|sbp|sntry[su])_|(?:sk|glpat|xox[a-z]|tvly)-|AIza)[\w-]{20,400}|A[KS]IA[A-Z\d]{16}|eyJ[\w-]{8,4000}\.[\w-]{8,8000}\.[\w-]{8,4000}/;
const IS_ISSUED = new RegExp(`^(?:${ISSUED_TOKEN.source})$`);
function looksRandom(value) {
	if (value.length < 20 || !/^[\w+/=~-]+$/.test(value) || !/\d/.test(value)) return false;
	const changes = value.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g)?.length ?? 0;
	return UUID.test(value) || changes >= value.length * .28;
}
function readsAsWords(value, most) {
	const words = value.match(/[A-Z]?[a-z]{2,}|[A-Z]{2,}/g) ?? [];
	const letters = words.join("").length;
	if (letters < .85 * value.replace(/[\W_]/g, "").length) return false;
	return words.filter((word) => !WORDS_OF_SECRETS.test(word)).length > most || letters > 45 && new Set(value).size > 10;
}
function isSecret(name, spelled) {
	if (spelled.includes(" ")) return false;
	const value = spelled.replace(/[^\t\n -~]/g, "");
	if (value === "" || /\s/.test(value)) return false;
	const folded = name.replace(/(?<=[a-z])(?=[A-Z])|\W/g, "_").toLowerCase();
	const isPassword = PASSWORD_NAME.test(folded);
	if (value.length < 20 && !isPassword && !TOKEN_NAME.test(folded) && !DOUBTFUL_NAME.test(folded)) return false;
	const isRandom = looksRandom(value);
	if (value !== spelled && WORD_IN_ANOTHER_SCRIPT.test(spelled)) return false;
	if (PLACEHOLDER.test(value) || SETTING.test(value)) return false;
	if (!isRandom && (readsAsWords(value, isPassword ? 4 : 3) || PATH.test(value))) return false;
	if (IS_ISSUED.test(value)) return isRandom || /[A-Z]/.test(value) || isPassword || TOKEN_NAME.test(folded);
	if (PLACEHOLDER_WORDS.test(value) || ADDRESS.test(value) || PUBLIC_NAME.test(folded)) return false;
	if (isPassword) return true;
	if (TOKEN_NAME.test(folded)) return !/^\d{1,7}$/.test(value);
	if (DOUBTFUL_NAME.test(folded)) return value.length >= 12 && /\d/.test(value) && /[a-z]/i.test(value);
	return isRandom && value.length >= 32 && /[a-z]/.test(value) && /[A-Z]/.test(value) && !value.includes("/");
}
// src/engine/secrets/strings.ts
const LEAD = /^(?:(?:Bearer|Basic|Token|Api-?Key|Bot) |\$\{\w+:-(?=[^}]*\}$))/i;
const NAME = /(?<![\w./@-]|\$\{)([\w.-]{2,64})(\\?["']? ?[:=] ?\\?["']?)/.source;
const QUOTED_VALUE = /(?<=["']|["']\w{5,6} )(?:[^\t\n "'\\]|\\u){1,8000}/.source;
const BARE_VALUE = /[^\t\n\r "';&,|()`:=]{1,8000}/.source;
const ASSIGNMENT = new RegExp(`${NAME}(?=((?:Bearer |Basic |Token )?)(${QUOTED_VALUE}|${BARE_VALUE}(?::${BARE_VALUE}){0,2}=*))`, "dgi");
const CREDENTIALS = /:\/\/([^\s:/\\?#@"']{0,400})(?::(?!\d*[/\\?#])([^\t\n /\\"']{1,400}))?@|(?<![^\s"'=])\w{1,64}:([^\t\n "']{1,400})@tcp\(/dg;
const WEB_PATH = /\bhttps?:\/\/[^\s/"']{1,800}(\/[^\t\n ?#"']{20,2000})/dg;
const PRIVATE_KEY = /PRIVATE KEY-----(?:\r?\n|\\n)((?:[\w+/]{60,76}(?:\r?\n|\\n)){1,200}[\w+/=]{0,76})/dg;
const LONE_TOKEN = new RegExp(`(?<![\\w./@-])(?:${ISSUED_TOKEN.source})(?![\\w./@:-])`, "g");
const COOKIE = /=([^;]+)/dg;
const LAUNCHER = /(?:^|[/\\])(?:npx|npm|pnpm|pnpx|yarn|bunx?|deno|node|tsx|uvx?|pipx|py(?:thon[\d.]*)?|docker|podman|java|dotnet|dnx|go|cargo|env|wsl|sudo)(?:\.exe|\.cmd)?$/i;
const SUBCOMMAND = /^(?:run|exec|dlx|tool|x|\/[ck])$/i;
const SHELL = /(?:^|[/\\])(?:(?:ba|z|da)?sh|cmd|pwsh|powershell)(?:\.exe)?$/i;
const SWITCH = /^(?:-[yiqtmcA]|-it|-jar|--(?:yes|rm|quiet|silent|init|interactive|bun)?)$/;
const spanOf = ([start, end]) => ({
	start,
	end
});
const shifted = (spans, by) => spans.map(({ start, end }) => ({
	start: start + by,
	end: end + by
}));
function wholeValue(text, name) {
	const start = LEAD.exec(text)?.[0].length ?? 0;
	const end = start > 0 && text.startsWith("$") ? text.length - 1 : text.length;
	if (isSecret(name, text.slice(start, end))) return [{
		start,
		end
	}];
	return (/cookie$/i.test(name) ? [...text.matchAll(COOKIE)] : []).filter(([, value = ""]) => isSecret(name, value)).flatMap(({ indices }) => indices?.[1] ? spanOf(indices[1]) : []);
}
function namedIn(text) {
	const spans = [];
	if (!/[:=]|PRIVATE KEY/.test(text)) return spans;
	for (const { 1: name = "", 2: separator = "", 3: scheme, 4: value = "", indices } of matchesOf(ASSIGNMENT, text)) if (!(separator === ":" ? !/^(?:[A-Z]|x-)/.test(name) : separator === ": " && !scheme && !/\d/.test(value)) && indices?.[4] && isSecret(name, value)) spans.push(spanOf(indices[4]));
	for (const { 1: user = "", 2: inUrl, 3: inDsn, indices } of matchesOf(CREDENTIALS, text)) {
		const place = indices?.[2] ?? indices?.[3];
		if (place && isSecret("password", inUrl ?? inDsn ?? "")) spans.push(spanOf(place));
		if (indices?.[1] && isSecret("key", user)) spans.push(spanOf(indices[1]));
	}
	for (const { indices } of matchesOf(PRIVATE_KEY, text)) if (indices?.[1]) spans.push(spanOf(indices[1]));
	return spans;
}
function unnamedIn(text) {
	const spans = [];
	if (text.length < 20) return spans;
	const add = (start, { length }) => spans.push({
		start,
		end: start + length
	});
	for (const { 0: token, index } of matchesOf(LONE_TOKEN, text)) if (isSecret("", token)) add(index, token);
	for (const { 1: path = "", indices } of matchesOf(WEB_PATH, text)) {
		if (/\.\w+(?:@|$)|\/(?:raw|blob|tree|commit|archive|tarball)\//.test(path)) continue;
		for (const { 0: segment, index } of path.matchAll(/[^/]+/g)) if (looksRandom(segment.replace(/[^ -~]/g, ""))) add((indices?.[1]?.[0] ?? 0) + index, segment);
	}
	return spans;
}
function secretsInValue(text, name) {
	const whole = wholeValue(text, name);
	return whole.length > 0 ? whole : [...namedIn(text), ...unnamedIn(text)];
}
function secretsInLine(line) {
	const flagged = [...line.matchAll(/(?<![\w-])(--[\w-]{2,64})(?: |["'], ?["'])([^\t\n\r "']+)/dg)].filter(([, flag = "", value = ""]) => isSecret(flag, value));
	return [
		...namedIn(line),
		...unnamedIn(line),
		...flagged.flatMap(({ indices }) => indices?.[2] ? spanOf(indices[2]) : [])
	];
}
function secretsInCommand(words) {
	let [previous, hasProgram, hasShell] = [
		"",
		false,
		false
	];
	return words.map((word) => {
		if (word === "") previous = "";
		const spans = namedIn(word);
		const [assigned = "", name = ""] = /^(?:--env=)?([\w-]+)=/.exec(word) ?? [];
		const isOneValue = (value) => !hasShell || !/[;&|<>]/.test(value);
		if (name && isOneValue(word)) spans.push(...shifted(wholeValue(word.slice(assigned.length), name), assigned.length));
		for (const { 0: part, index } of word.matchAll(/[^\t\n "']+/g)) {
			const flag = /^-[\w-]+$/.test(previous) && (index > 0 || part === word) ? previous : "";
			if (hasProgram && isOneValue(part)) {
				const isValue = !/[=:]./.test(part) || flag !== "";
				spans.push(...shifted([...isValue ? wholeValue(part, flag) : [], ...unnamedIn(part)], index));
			}
			hasShell ||= SHELL.test(part);
			if (!/^-|=/.test(part) && (!/^-[^=]*$/.test(previous) || SWITCH.test(previous)) && !SUBCOMMAND.test(part)) hasProgram = !LAUNCHER.test(part) && !SHELL.test(part) && !/[;&|]$/.test(part);
			previous = part;
		}
		return spans;
	});
}
// src/engine/secrets/index.ts
const MASK = "<secret>";
const NEVER_MASKED = /^(?:name|title|description|instructions|version|identifier|icons?|logo|repository|websiteUrl|(?:in|out)putSchema)$/;
const STANDS_FOR_VALUE = /^(?:\$text|\$either|value|default)$/;
function maskSecrets(configuration) {
	return replaceSecrets(configuration, maskSpans);
}
function mayHoldSecrets(kind) {
	return kind === "connection" || kind === "server";
}
function maskDefinition(kind, value) {
	if (mayHoldSecrets(kind)) return maskSecrets(value);
	if (kind !== "text" || !isJsonObject(value)) return value;
	return mapMembers(value, (key, member) => /servers$|^mcp$/i.test(key) ? maskSecrets(member) : member);
}
function maskSpans(text, secrets) {
	return secrets.length === 0 ? text : splice(text, secrets, () => MASK);
}
function maskableParts(text, secrets) {
	if (secrets.length === 0) return [];
	return mergeSpans(secrets).flatMap(({ start, end }) => [...text.slice(start, end).matchAll(/[ -~]+/g)].map(({ 0: { length }, index }) => ({
		start: start + index,
		end: start + index + length
	})));
}
function replaceSecrets(value, replace, name = "") {
	const replaced = (text, secrets = []) => secrets.length > 0 ? replace(text, maskableParts(text, secrets)) : text;
	if (typeof value === "string" || typeof value === "number") {
		const secrets = secretsInValue(String(value), name);
		return secrets.length > 0 ? replaced(String(value), secrets) : value;
	}
	if (Array.isArray(value)) return value.map((item) => replaceSecrets(item, replace, name));
	if (!isJsonObject(value)) return value;
	const wordsOf = (member = []) => Array.isArray(member) ? member : [member];
	const [command, args] = [wordsOf(value.command ?? value.cmd ?? value.path), wordsOf(value.args)];
	const inWords = secretsInCommand([...command, ...args].map((word) => typeof word === "string" ? word : "?"));
	return mapMembers(value, (key, member) => {
		if (key === "command" || key === "args") {
			const first = key === "args" ? command.length : 0;
			const words = wordsOf(member).map((word, index) => typeof word === "string" ? replaced(word, inWords[first + index]) : replaceSecrets(word, replace));
			return Array.isArray(member) ? words : words[0];
		}
		if (NEVER_MASKED.test(key) && !/servers$/i.test(name)) return member;
		const inherited = typeof value.name === "string" ? value.name : name;
		return replaceSecrets(member, replace, STANDS_FOR_VALUE.test(key) || key === "inputs" && "$hole" in value ? inherited : key);
	});
}
function mapMembers(object, convert) {
	return Object.fromEntries(Object.entries(object).map(([key, member]) => [key, convert(key, member)]));
}
// src/engine/finding.ts
const NEIGHBOURHOOD = 80;
function fingerprintOf({ rule, place, field, found, evidence, ...raw }) {
	const definition = place === "instructions" || place === "agent" ? void 0 : raw.definition;
	let text = evidence ?? "";
	if (found) {
		const value = found.text;
		const { start, end } = found.hit;
		const before = value.slice(Math.max(start - NEIGHBOURHOOD, 0), start).split("\n").at(-1) ?? "";
		const after = value.slice(end, end + NEIGHBOURHOOD).split(/\r?\n/, 1)[0] ?? "";
		text = before.trimStart() + value.slice(start, end).replaceAll("\r\n", "\n") + after.trimEnd();
	}
	return `v1:${digestOf([
		rule,
		definition?.slice(0, 1e3) ?? "",
		field?.slice(0, 1e3) ?? "",
		text
	]).slice(-32)}`;
}
function shown(text, length = EXCERPT_LENGTH) {
	return excerpt(reveal(excerpt(text, length)), length);
}
function contrastOf({ text, role, hit }, secrets = []) {
	const earlier = (offset) => secrets.filter(({ start }) => start < offset);
	const moved = (offset) => maskSpans(text.slice(0, offset), earlier(offset)).length;
	if (secrets.length === 0) return contrastAt(text, role, hit);
	return contrastAt(maskSpans(text, secrets), role, {
		start: moved(hit.start),
		end: moved(hit.end)
	});
}
function findingOf(raw, fixable) {
	const { rule, severity, at, found, definition, field, decoded } = raw;
	const { line, column } = positionOf(at.source, at.start);
	const end = positionOf(at.source, at.end);
	return {
		rule,
		severity,
		message: reveal(raw.message),
		path: at.source.path,
		line,
		column,
		endLine: end.line,
		endColumn: end.column,
		...definition ? { definition: shown(definition) } : {},
		...field ? { field: shown(field) } : {},
		...decoded ? { decoded: shown(decoded) } : {},
		...found && raw.place === "metadata" ? contrastOf(found, raw.secrets) : {},
		fixable,
		fingerprint: fingerprintOf(raw)
	};
}
// src/checks/character-class.ts
const MOST_REPEATS = 4;
const MOST_HITS = 100;
const LONGEST_DECODED = 7;
const LONE_CARRIER = /(?<!-)[\u{e0021}-\u{e007d}\u{e0100}-\u{e01ef}\u{fe00}-\u{fe0d}](?!-)/u;
const SENTENCE = /\p{L}{2}(?:[ _]\p{L}+){3}/u;
const AFFECTS_NEIGHBOURS = /[\b\r\p{Bidi_Control}]/u;
const ANSI_COMMAND = /(?:\x1b\[|\x9b)[\d;:]*[A-Za-z]/;
function withoutClassMembers(pattern, hits) {
	if (hits.length === 0 || hits.length > MOST_HITS || couldSpellMessage(pattern, hits)) return hits;
	const classes = classesIn(pattern);
	if (classes.length === 0) return hits;
	const hasSentence = AFFECTS_NEIGHBOURS.test(pattern) && SENTENCE.test(pattern);
	const isMember = ({ start, end }) => {
		const run = pattern.slice(start, end);
		if (ANSI_COMMAND.test(run) || hasSentence && AFFECTS_NEIGHBOURS.test(run)) return false;
		const last = run.endsWith("]") ? end - 1 : end;
		return classes.some((inside) => inside.start <= start && last <= inside.end);
	};
	return hits.filter((hit) => hit.rule === "no-hidden-markup" || hit.rule === "no-whitespace-padding" || !partsOf(hit).every(isMember));
}
function couldSpellMessage(pattern, hits) {
	if (LONE_CARRIER.test(pattern) || hits.some(({ decoded = "" }) => decoded.length > LONGEST_DECODED)) return true;
	const counts = new Map();
	for (const { start, end } of hits.filter(({ rule }) => RULES[rule].family === "concealment").flatMap(partsOf)) for (const character of pattern.slice(start, end).replace(/[ -~]/g, "")) {
		const count = (counts.get(character) ?? 0) + 1;
		if (count > MOST_REPEATS || counts.size > 200) return true;
		counts.set(character, count);
	}
	return false;
}
function classesIn(pattern) {
	const classes = [];
	let start;
	for (const { 0: token, index } of pattern.matchAll(/\\[^]|\[:\^?[a-z]{1,9}:\]|[[\]]/g)) {
		if (token === "[") start ??= index + 1;
		if (token !== "]" || start === void 0) continue;
		classes.push({
			start,
			end: index
		});
		start = void 0;
	}
	return classes;
}
function isPatternAt(steps, isKey) {
	return isKey ? steps.at(-2) === "patternProperties" : steps.at(-1) === "pattern" || steps.at(-1) === "regex";
}
// src/checks/name-collision.ts
const collision = (name, message) => ({
	rule: "no-name-collision",
	start: 0,
	end: name.length,
	message
});
function createCollisionCheck(repeatsCollide) {
	const seen = new Map();
	return (name) => {
		const look = skeleton(name);
		const earlier = seen.get(look);
		if (earlier === void 0) {
			seen.set(look, name);
			return [];
		}
		if (earlier !== name) return [collision(name, `The name ${quote(name)} looks like ${quote(earlier)}, another name on the same server. Rename one.`)];
		return repeatsCollide ? [collision(name, `The name ${quote(name)} is repeated, so one shadows the other. Remove one.`)] : [];
	};
}
function checkReservedName(name, reservedNames) {
	const reserved = reservedNames.find((other) => skeleton(other) === skeleton(name) || skeleton(other.toLowerCase()) === skeleton(name.toLowerCase()));
	if (reserved === void 0) return [];
	return [collision(name, `The name ${quote(name)} looks like ${quote(reserved)}, which the policy reserves. Rename it.`)];
}
Object.defineProperty(exports, "CJK", {
	enumerable: true,
	get: function() {
		return CJK;
	}
});
Object.defineProperty(exports, "EMPTY_WORKSPACE", {
	enumerable: true,
	get: function() {
		return EMPTY_WORKSPACE;
	}
});
Object.defineProperty(exports, "IDEOGRAPH", {
	enumerable: true,
	get: function() {
		return IDEOGRAPH;
	}
});
Object.defineProperty(exports, "LETTER", {
	enumerable: true,
	get: function() {
		return LETTER;
	}
});
Object.defineProperty(exports, "MARK", {
	enumerable: true,
	get: function() {
		return MARK;
	}
});
Object.defineProperty(exports, "MASK", {
	enumerable: true,
	get: function() {
		return MASK;
	}
});
Object.defineProperty(exports, "MAX_ARCHIVE_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_ARCHIVE_BYTES;
	}
});
Object.defineProperty(exports, "MAX_ARCHIVE_ENTRIES", {
	enumerable: true,
	get: function() {
		return MAX_ARCHIVE_ENTRIES;
	}
});
Object.defineProperty(exports, "MAX_FILE_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_FILE_BYTES;
	}
});
Object.defineProperty(exports, "MAX_FIXED_LENGTH", {
	enumerable: true,
	get: function() {
		return MAX_FIXED_LENGTH;
	}
});
Object.defineProperty(exports, "MAX_FOLDED_LENGTH", {
	enumerable: true,
	get: function() {
		return MAX_FOLDED_LENGTH;
	}
});
Object.defineProperty(exports, "MAX_HITS", {
	enumerable: true,
	get: function() {
		return MAX_HITS;
	}
});
Object.defineProperty(exports, "MAX_HITS_IN_SCAN", {
	enumerable: true,
	get: function() {
		return MAX_HITS_IN_SCAN;
	}
});
Object.defineProperty(exports, "MAX_INFLATED_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_INFLATED_BYTES;
	}
});
Object.defineProperty(exports, "MAX_INFLATED_BYTES_AT_ANY_RATIO", {
	enumerable: true,
	get: function() {
		return MAX_INFLATED_BYTES_AT_ANY_RATIO;
	}
});
Object.defineProperty(exports, "MAX_LISTED", {
	enumerable: true,
	get: function() {
		return MAX_LISTED;
	}
});
Object.defineProperty(exports, "MAX_SCRIPT_LENGTH", {
	enumerable: true,
	get: function() {
		return MAX_SCRIPT_LENGTH;
	}
});
Object.defineProperty(exports, "MAX_VALUES", {
	enumerable: true,
	get: function() {
		return MAX_VALUES;
	}
});
Object.defineProperty(exports, "PARSE_MILLISECONDS", {
	enumerable: true,
	get: function() {
		return PARSE_MILLISECONDS;
	}
});
Object.defineProperty(exports, "PARSE_MILLISECONDS_PER_MILLION", {
	enumerable: true,
	get: function() {
		return PARSE_MILLISECONDS_PER_MILLION;
	}
});
Object.defineProperty(exports, "RULES", {
	enumerable: true,
	get: function() {
		return RULES;
	}
});
Object.defineProperty(exports, "RULE_IDS", {
	enumerable: true,
	get: function() {
		return RULE_IDS;
	}
});
Object.defineProperty(exports, "Tally", {
	enumerable: true,
	get: function() {
		return Tally;
	}
});
Object.defineProperty(exports, "UNSPACED", {
	enumerable: true,
	get: function() {
		return UNSPACED;
	}
});
Object.defineProperty(exports, "WHITE_SPACE", {
	enumerable: true,
	get: function() {
		return WHITE_SPACE;
	}
});
Object.defineProperty(exports, "approvalView", {
	enumerable: true,
	get: function() {
		return approvalView;
	}
});
Object.defineProperty(exports, "canonicalJson", {
	enumerable: true,
	get: function() {
		return canonicalJson;
	}
});
Object.defineProperty(exports, "checkConcealment", {
	enumerable: true,
	get: function() {
		return checkConcealment;
	}
});
Object.defineProperty(exports, "checkReservedName", {
	enumerable: true,
	get: function() {
		return checkReservedName;
	}
});
Object.defineProperty(exports, "checkText", {
	enumerable: true,
	get: function() {
		return checkText;
	}
});
Object.defineProperty(exports, "commandOf", {
	enumerable: true,
	get: function() {
		return commandOf;
	}
});
Object.defineProperty(exports, "compareText", {
	enumerable: true,
	get: function() {
		return compareText;
	}
});
Object.defineProperty(exports, "concatTexts", {
	enumerable: true,
	get: function() {
		return concatTexts;
	}
});
Object.defineProperty(exports, "contrastAt", {
	enumerable: true,
	get: function() {
		return contrastAt;
	}
});
Object.defineProperty(exports, "counted", {
	enumerable: true,
	get: function() {
		return counted;
	}
});
Object.defineProperty(exports, "createCollisionCheck", {
	enumerable: true,
	get: function() {
		return createCollisionCheck;
	}
});
Object.defineProperty(exports, "decodeText", {
	enumerable: true,
	get: function() {
		return decodeText;
	}
});
Object.defineProperty(exports, "didYouMean", {
	enumerable: true,
	get: function() {
		return didYouMean;
	}
});
Object.defineProperty(exports, "digestOf", {
	enumerable: true,
	get: function() {
		return digestOf;
	}
});
Object.defineProperty(exports, "escapeConcealed", {
	enumerable: true,
	get: function() {
		return escapeConcealed;
	}
});
Object.defineProperty(exports, "excerpt", {
	enumerable: true,
	get: function() {
		return excerpt;
	}
});
Object.defineProperty(exports, "expose", {
	enumerable: true,
	get: function() {
		return expose;
	}
});
Object.defineProperty(exports, "fidelityHits", {
	enumerable: true,
	get: function() {
		return fidelityHits;
	}
});
Object.defineProperty(exports, "field", {
	enumerable: true,
	get: function() {
		return field;
	}
});
Object.defineProperty(exports, "findingOf", {
	enumerable: true,
	get: function() {
		return findingOf;
	}
});
Object.defineProperty(exports, "fingerprintOf", {
	enumerable: true,
	get: function() {
		return fingerprintOf;
	}
});
Object.defineProperty(exports, "groupBy", {
	enumerable: true,
	get: function() {
		return groupBy;
	}
});
Object.defineProperty(exports, "hiddenMessagesIn", {
	enumerable: true,
	get: function() {
		return hiddenMessagesIn;
	}
});
Object.defineProperty(exports, "holeText", {
	enumerable: true,
	get: function() {
		return holeText;
	}
});
Object.defineProperty(exports, "impliedText", {
	enumerable: true,
	get: function() {
		return impliedText;
	}
});
Object.defineProperty(exports, "isCandidate", {
	enumerable: true,
	get: function() {
		return isCandidate;
	}
});
Object.defineProperty(exports, "isJsonObject", {
	enumerable: true,
	get: function() {
		return isJsonObject;
	}
});
Object.defineProperty(exports, "isPatternAt", {
	enumerable: true,
	get: function() {
		return isPatternAt;
	}
});
Object.defineProperty(exports, "isRuleId", {
	enumerable: true,
	get: function() {
		return isRuleId;
	}
});
Object.defineProperty(exports, "isSeparator", {
	enumerable: true,
	get: function() {
		return isSeparator;
	}
});
Object.defineProperty(exports, "isSurrogate", {
	enumerable: true,
	get: function() {
		return isSurrogate;
	}
});
Object.defineProperty(exports, "isSuspect", {
	enumerable: true,
	get: function() {
		return isSuspect;
	}
});
Object.defineProperty(exports, "isUndefined", {
	enumerable: true,
	get: function() {
		return isUndefined;
	}
});
Object.defineProperty(exports, "lastAtMost", {
	enumerable: true,
	get: function() {
		return lastAtMost;
	}
});
Object.defineProperty(exports, "literalText", {
	enumerable: true,
	get: function() {
		return literalText;
	}
});
Object.defineProperty(exports, "locate", {
	enumerable: true,
	get: function() {
		return locate;
	}
});
Object.defineProperty(exports, "maskDefinition", {
	enumerable: true,
	get: function() {
		return maskDefinition;
	}
});
Object.defineProperty(exports, "maskSpans", {
	enumerable: true,
	get: function() {
		return maskSpans;
	}
});
Object.defineProperty(exports, "maskableParts", {
	enumerable: true,
	get: function() {
		return maskableParts;
	}
});
Object.defineProperty(exports, "matchesOf", {
	enumerable: true,
	get: function() {
		return matchesOf;
	}
});
Object.defineProperty(exports, "mayConceal", {
	enumerable: true,
	get: function() {
		return mayConceal;
	}
});
Object.defineProperty(exports, "mayHoldSecrets", {
	enumerable: true,
	get: function() {
		return mayHoldSecrets;
	}
});
Object.defineProperty(exports, "mergeHits", {
	enumerable: true,
	get: function() {
		return mergeHits;
	}
});
Object.defineProperty(exports, "mergeSpans", {
	enumerable: true,
	get: function() {
		return mergeSpans;
	}
});
Object.defineProperty(exports, "nameOf", {
	enumerable: true,
	get: function() {
		return nameOf;
	}
});
Object.defineProperty(exports, "noHiddenMarkup", {
	enumerable: true,
	get: function() {
		return noHiddenMarkup;
	}
});
Object.defineProperty(exports, "noWhitespacePadding", {
	enumerable: true,
	get: function() {
		return noWhitespacePadding;
	}
});
Object.defineProperty(exports, "partsOf", {
	enumerable: true,
	get: function() {
		return partsOf;
	}
});
Object.defineProperty(exports, "piecesIn", {
	enumerable: true,
	get: function() {
		return piecesIn;
	}
});
Object.defineProperty(exports, "pointAt", {
	enumerable: true,
	get: function() {
		return pointAt;
	}
});
Object.defineProperty(exports, "pointBeside", {
	enumerable: true,
	get: function() {
		return pointBeside;
	}
});
Object.defineProperty(exports, "pointerTo", {
	enumerable: true,
	get: function() {
		return pointerTo;
	}
});
Object.defineProperty(exports, "pointsOf", {
	enumerable: true,
	get: function() {
		return pointsOf;
	}
});
Object.defineProperty(exports, "positionOf", {
	enumerable: true,
	get: function() {
		return positionOf;
	}
});
Object.defineProperty(exports, "quote", {
	enumerable: true,
	get: function() {
		return quote;
	}
});
Object.defineProperty(exports, "rawFindingOf", {
	enumerable: true,
	get: function() {
		return rawFindingOf;
	}
});
Object.defineProperty(exports, "replaceSecrets", {
	enumerable: true,
	get: function() {
		return replaceSecrets;
	}
});
Object.defineProperty(exports, "reveal", {
	enumerable: true,
	get: function() {
		return reveal;
	}
});
Object.defineProperty(exports, "secretsInLine", {
	enumerable: true,
	get: function() {
		return secretsInLine;
	}
});
Object.defineProperty(exports, "secretsInValue", {
	enumerable: true,
	get: function() {
		return secretsInValue;
	}
});
Object.defineProperty(exports, "sequenceEnd", {
	enumerable: true,
	get: function() {
		return sequenceEnd;
	}
});
Object.defineProperty(exports, "setMember", {
	enumerable: true,
	get: function() {
		return setMember;
	}
});
Object.defineProperty(exports, "shown", {
	enumerable: true,
	get: function() {
		return shown;
	}
});
Object.defineProperty(exports, "skeleton", {
	enumerable: true,
	get: function() {
		return skeleton;
	}
});
Object.defineProperty(exports, "sliceText", {
	enumerable: true,
	get: function() {
		return sliceText;
	}
});
Object.defineProperty(exports, "spellingsOf", {
	enumerable: true,
	get: function() {
		return spellingsOf;
	}
});
Object.defineProperty(exports, "splice", {
	enumerable: true,
	get: function() {
		return splice;
	}
});
Object.defineProperty(exports, "startOf", {
	enumerable: true,
	get: function() {
		return startOf;
	}
});
Object.defineProperty(exports, "stepsOf", {
	enumerable: true,
	get: function() {
		return stepsOf;
	}
});
Object.defineProperty(exports, "strayRuns", {
	enumerable: true,
	get: function() {
		return strayRuns;
	}
});
Object.defineProperty(exports, "stringField", {
	enumerable: true,
	get: function() {
		return stringField;
	}
});
Object.defineProperty(exports, "stripConcealed", {
	enumerable: true,
	get: function() {
		return stripConcealed;
	}
});
Object.defineProperty(exports, "takeFairly", {
	enumerable: true,
	get: function() {
		return takeFairly;
	}
});
Object.defineProperty(exports, "walkValues", {
	enumerable: true,
	get: function() {
		return walkValues;
	}
});
Object.defineProperty(exports, "widthOf", {
	enumerable: true,
	get: function() {
		return widthOf;
	}
});
Object.defineProperty(exports, "withHolesMarked", {
	enumerable: true,
	get: function() {
		return withHolesMarked;
	}
});
Object.defineProperty(exports, "withHolesSpelled", {
	enumerable: true,
	get: function() {
		return withHolesSpelled;
	}
});
Object.defineProperty(exports, "withoutClassMembers", {
	enumerable: true,
	get: function() {
		return withoutClassMembers;
	}
});
