// Whether one value is a secret. What is masked is not reviewed, so nothing counts that could be an address, a
// package, a setting or a sentence.

const PASSWORD_NAME = /(?:pass(?:word|wd|phrase)?|pwd)$/;
const TOKEN_NAME =
  /(?:token|secret|(?:api|access|secret|private|licen[cs]e)_?key|authorization|bearer|cookie|(?:^|_)pat)$/;
/** `SORT_KEY` and `AUTH` are as often settings, so under these the value must look like a secret too. */
const DOUBTFUL_NAME = /key|token|secret|passw|auth|credential|session|(?:^|_)sig/;
const PUBLIC_NAME =
  /(?:^|_)(?:ids?|name|user|url|uri|host|file|path|dir|var|mode|type|version|sha\d*|hash|digest|commit|ref|rev|command|cmd|helper|package|image|module)$|public/;

const PLACEHOLDER =
  /^\$$|\$[{(]|\{\{|`|<[\w -]+>|^\$(?:env:)?[A-Z_][A-Z\d_]*$|^%\w+%$|^[[{].*[\]}]$|\.\.\.|\*\*\*|^[A-Z]+(?:_[A-Z]+)+$/;
const PLACEHOLDER_WORDS =
  /^(?!.*\d)(?:.*(?:your|example|placeholder|change_?me|replace|xxx|[-_]here$|\.\w*(?:token|key)$)|(?:api[-_]?)?(?:key|token|secret|pass(?:word)?)$)/i;
const WORD_IN_ANOTHER_SCRIPT = /[^\P{L}\p{sc=Latin}\p{Default_Ignorable_Code_Point}]{3}/u;
const SETTING =
  /^(?:true|false|yes|no|on|off|none|null|auto|required|optional|(?:en|dis)abled|[01]|[=~^v]*\d+(?:\.\d+)+)$/i;
/** A URL, a host or a file's name, a scoped or versioned package, a flag. */
const ADDRESS =
  /:\/\/|[a-z\d]\.(?:[a-z]{2,12}|[A-Z]{2,12})(?:$|[:/])|\d\.\d+\.\d+\.\d|^localhost\b|^@[\w-]+\/|@(?:latest$|\d+\.\d)|^--?[a-z-]+$/;
const PATH = /^(?:~|\.\.?|[A-Za-z]:)?[/\\]|^[a-z][\w-]*\/[a-z]/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const WORDS_OF_SECRETS = /^(?:secret|token|key|pass(?:word)?|api|access|test|live|value)$/i;

/** The forms that issuers give their tokens so that they can be found. */
export const ISSUED_TOKEN =
  /(?:(?:gh[pousr]|github_pat|[sr]k_(?:live|test)|ntn|hf|npm|sbp|sntry[su])_|(?:sk|glpat|xox[a-z]|tvly)-|AIza)[\w-]{20,400}|A[KS]IA[A-Z\d]{16}|eyJ[\w-]{8,4000}\.[\w-]{8,8000}\.[\w-]{8,4000}/;
const IS_ISSUED = new RegExp(`^(?:${ISSUED_TOKEN.source})$`);
/** No issued token, and nothing that looks random, is shorter. */
export const SHORTEST_UNNAMED = 20;

/** Made by a machine: long, and it changes between digits, small letters and capitals more often than words do. */
export function looksRandom(value: string): boolean {
  if (value.length < SHORTEST_UNNAMED || !/^[\w+/=~-]+$/.test(value) || !/\d/.test(value)) return false;
  const changes = value.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g)?.length ?? 0;
  return UUID.test(value) || changes >= value.length * 0.28;
}

function readsAsWords(value: string, most: number): boolean {
  const words = value.match(/[A-Z]?[a-z]{2,}|[A-Z]{2,}/g) ?? [];
  const letters = words.join("").length;
  if (letters < 0.85 * value.replace(/[\W_]/g, "").length) return false;
  const ordinary = words.filter((word) => !WORDS_OF_SECRETS.test(word));
  return ordinary.length > most || (letters > 45 && new Set(value).size > 10);
}

/** `name` is a variable, a header, a flag or a key, in any style. Without one, only the value's own look counts. */
export function isSecret(name: string, spelled: string): boolean {
  if (spelled.includes(" ")) return false;
  // A concealed character must not be what gets a secret printed.
  const value = spelled.replace(/[^\t\n -~]/g, "");
  if (value === "" || /\s/.test(value)) return false;
  const folded = name.replace(/(?<=[a-z])(?=[A-Z])|\W/g, "_").toLowerCase();
  const isPassword = PASSWORD_NAME.test(folded);
  // Most values are short, and stand under a name that says nothing of secrets.
  if (value.length < SHORTEST_UNNAMED && !isPassword && !TOKEN_NAME.test(folded) && !DOUBTFUL_NAME.test(folded))
    return false;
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
