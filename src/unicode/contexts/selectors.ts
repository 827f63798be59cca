// Where a variation selector selects something.
import { isSelector } from "../candidates";
import { isBetween, pointAt, pointBefore, widthOf } from "../points";
import { EMOJI_BASE, IDEOGRAPH } from "../properties";
import { isMongolianLetter } from "./scripts";

const KEYCAP = 0x20e3;
/** Ideographic selectors mark the odd name. More than this many within SPARSE_REACH units are data. */
const MOST_NEARBY = 4;
const SPARSE_REACH = 24;

let standardized: Set<string> | undefined;

export const isPresentationSelector = (point: number): boolean => point === 0xfe0e || point === 0xfe0f;

export function selectsVariant(text: string, index: number): boolean {
  const point = pointAt(text, index);
  const base = pointBefore(text, index);
  const next = pointAt(text, index + widthOf(point));
  if (isPresentationSelector(point)) return EMOJI_BASE.has(base) && (base > 0x7f || next === KEYCAP);
  // The first of several is the first byte of a message, however well it suits its base.
  if (base < 0x30 || isSelector(next)) return false;
  if (point < 0xfe00) return isMongolianLetter(base);
  if (point > 0xffff) return point <= 0xe011f && IDEOGRAPH.has(base) && isSparse(text, index);
  standardized ??= new Set(require("../generated/variants.json") as string[]);
  return standardized.has(`${base.toString(16)} ${point.toString(16)}`);
}

function isSparse(text: string, index: number): boolean {
  const nearby: number[] = [];
  for (let at = Math.max(index - SPARSE_REACH, 0); at <= index + SPARSE_REACH; at++) {
    if (isBetween(pointAt(text, at), 0xe0100, 0xe01ef)) nearby.push(at);
  }
  // An ideograph and its selector take three units.
  const threeInARow = nearby.some((at) => nearby.includes(at + 3) && nearby.includes(at + 6));
  return nearby.length <= MOST_NEARBY && !threeInARow;
}
