/** Like `matchAll`, which takes longer to copy its pattern than most strings take to search. It must match no empty string. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text));) matches.push(match);
  return matches;
}
