// From bytes to text and back, for files as people really save them.
import { isAscii, isUtf8 } from "node:buffer";

export interface Decoded {
  readonly text: string;
  /** Turns edited text into the same encoding. Absent where decoding lost something. */
  readonly encode?: (text: string) => Buffer;
}

/** Windows-1252 from 0x80 to 0x9F. The rest of it is Latin-1. */
const WINDOWS_1252 = [
  0x20ac, 0xfffd, 0x201a, 0x192, 0x201e, 0x2026, 0x2020, 0x2021, 0x2c6, 0x2030, 0x160, 0x2039, 0x152, 0xfffd, 0x17d,
  0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014, 0x2dc, 0x2122, 0x161, 0x203a, 0x153, 0xfffd,
  0x17e, 0x178,
];
const BOM = String.fromCharCode(0xfeff);
const SAMPLE_BYTES = 4096;
/** Eight characters that hide text, in UTF-8 and close together: tags, selectors, zero-width characters, fillers. */
const UTF8_PAYLOAD =
  /(?:(?:\xf3\xa0[\x80-\x87][\x80-\xbf]|\xe2\x80[\x8b-\x8f\xaa-\xae]|\xe2\x81[\xa0-\xaf]|\xe3\x85\xa4|\xef\xbe\xa0|\xef\xbb\xbf|\xef\xb8[\x80-\x8f])[ -~]{0,8}){8}/;
const MEDIA =
  /\.(?:png|jpe?g|gif|webp|avif|ico|icns|bmp|tiff?|heic|psd|pdf|zip|gz|tgz|bz2|xz|zst|7z|jar|whl|mcpb|dxt|docx|xlsx|pptx|woff2?|ttf|otf|eot|mp[34]|m4a|mov|webm|wav|ogg|flac|wasm|exe|dll|so|dylib|node|pyc|class|sqlite3?|db|parquet)$/i;

const toUtf8 = (text: string): Buffer => Buffer.from(text, "utf8");

export function decode(bytes: Buffer): Decoded {
  const wide = wideEncodingOf(bytes);
  if (wide)
    return withoutBom(wide.width === 2 ? decodeUtf16(bytes, wide.isBigEndian) : decodeUtf32(bytes, wide.isBigEndian));
  if (isAscii(bytes)) return { text: bytes.toString("latin1"), encode: toUtf8 };
  return withoutBom(isUtf8(bytes) ? { text: bytes.toString("utf8"), encode: toUtf8 } : { text: decodeMixed(bytes) });
}

function withoutBom(decoded: Decoded): Decoded {
  const { text, encode } = decoded;
  return text.startsWith(BOM) ? { text: text.slice(1), encode: encode && ((edited) => encode(BOM + edited)) } : decoded;
}

/** By byte order mark, or else by the NULs in the first two characters, which in any format are ASCII. */
function wideEncodingOf(bytes: Buffer): { width: 2 | 4; isBigEndian: boolean } | undefined {
  if (bytes.length < 2 || (bytes[0] !== 0 && bytes[1] !== 0 && (bytes[0] ?? 0) < 0xfe)) return undefined;
  const head = bytes.toString("latin1", 0, 8);
  const encodings = [
    { width: 4, isBigEndian: false, start: /^\xff\xfe\0\0|^(?:[\t-~]\0\0\0){2}/ },
    { width: 4, isBigEndian: true, start: /^\0\0\xfe\xff|^(?:\0\0\0[\t-~]){2}/ },
    { width: 2, isBigEndian: false, start: /^\xff\xfe|^(?:[\t-~]\0){2}/ },
    { width: 2, isBigEndian: true, start: /^\xfe\xff|^(?:\0[\t-~]){2}/ },
  ] as const;
  const found = encodings.find(({ start }) => start.test(head));
  // Most programs read any file as UTF-8, so a false mark must not turn their reading into harmless ideographs.
  return found && !UTF8_PAYLOAD.test(bytes.toString("latin1")) && !isNarrowText(bytes) ? found : undefined;
}

/** Real UTF-16 has a NUL in every blank and line break, so it has few of those without one beside them. */
function isNarrowText(bytes: Buffer): boolean {
  return (
    /(?:[!-~]{2,20}[ \n]){6}/.test(bytes.toString("latin1")) ||
    (bytes.length > 64 && !bytes.includes(0) && isUtf8(bytes.subarray(2)))
  );
}

function decodeUtf16(bytes: Buffer, isBigEndian: boolean): Decoded {
  const ordered = (units: Buffer): Buffer => (isBigEndian ? Buffer.from(units).swap16() : units);
  const text = ordered(bytes.subarray(0, bytes.length & ~1)).toString("utf16le");
  return bytes.length % 2 === 1 ? { text } : { text, encode: (edited) => ordered(Buffer.from(edited, "utf16le")) };
}

function decodeUtf32(bytes: Buffer, isBigEndian: boolean): Decoded {
  const units = Buffer.alloc(bytes.length);
  let length = 0;
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    const point = isBigEndian ? bytes.readUInt32BE(at) : bytes.readUInt32LE(at);
    length += units.write(String.fromCodePoint(point > 0x10ffff ? 0xfffd : point), length, "utf16le");
  }
  return { text: units.toString("utf16le", 0, length) };
}

/** Valid UTF-8 sequences stay UTF-8, so that one stray byte cannot mask them. Other bytes are read as Windows-1252. */
function decodeMixed(bytes: Buffer): string {
  const sequence =
    /(?:[\xc2-\xdf]|\xe0[\xa0-\xbf]|\xed[\x80-\x9f]|[\xe1-\xec\xee\xef][\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf])[\x80-\xbf]|[\x80-\x9f]/g;
  const parts: string[] = [];
  for (let start = 0; start < bytes.length;) {
    // In slices that end between sequences, since `replace` keeps all its matches at once.
    let end = Math.min(start + 65_536, bytes.length);
    for (let back = 0; back < 3 && ((bytes[end] ?? 0) & 0xc0) === 0x80; back++) end--;
    const part = bytes
      .toString("latin1", start, end)
      .replace(sequence, (found, at: number) =>
        found.length > 1
          ? bytes.toString("utf8", start + at, start + at + found.length)
          : String.fromCharCode(WINDOWS_1252[found.charCodeAt(0) - 0x80] ?? 0xfffd),
      );
    parts.push(part);
    start = end;
  }
  return parts.join("");
}

/** Whether the start of a file confirms what a media extension claims. The rest is then never read. */
export function isMedia(path: string, readStart: (length: number) => Buffer): boolean {
  if (!MEDIA.test(path)) return false;
  const start = readStart(SAMPLE_BYTES);
  return !startsLikeJson(start) && (start.includes(0) || !isUtf8(start.subarray(0, 64)));
}

/** For a file whose name does not say. A few stray bytes do not make text binary, and nor does any number beside a payload. */
export function isBinary(bytes: Buffer): boolean {
  if (!bytes.includes(0) || startsLikeJson(bytes) || wideEncodingOf(bytes)) return false;
  const step = Math.ceil(bytes.length / SAMPLE_BYTES) | 1;
  let controls = 0;
  for (let at = 0; at < bytes.length; at += step) {
    const byte = bytes[at] ?? 0;
    if (byte < 9 || (byte > 13 && byte < 27)) controls++;
  }
  return controls >= 8 && controls * step > bytes.length * 0.05 && !UTF8_PAYLOAD.test(bytes.toString("latin1"));
}

function startsLikeJson(bytes: Buffer): boolean {
  return /^(?:\xef\xbb\xbf)?\s*[[{]\s*["{]/.test(
    bytes
      .toString("latin1", 0, SAMPLE_BYTES)
      .replaceAll("\0", "")
      .replace(/^\xff\xfe|^\xfe\xff/, ""),
  );
}
