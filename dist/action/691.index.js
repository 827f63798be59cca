"use strict";
exports.id = 691;
exports.ids = [691];
exports.modules = {

/***/ 7691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publish: () => (/* binding */ publish)
});

// EXTERNAL MODULE: ./.build/src/model/errors.js
var errors = __webpack_require__(8593);
// EXTERNAL MODULE: ./.build/src/unicode/reveal.js
var reveal = __webpack_require__(5953);
// EXTERNAL MODULE: ./.build/src/model/product.js
var product = __webpack_require__(5851);
// EXTERNAL MODULE: ./.build/src/model/wording.js
var wording = __webpack_require__(1704);
// EXTERNAL MODULE: ./.build/src/report/annotations.js
var annotations = __webpack_require__(5155);
// EXTERNAL MODULE: ./.build/src/report/markdown/index.js + 2 modules
var markdown = __webpack_require__(3513);
// EXTERNAL MODULE: ./.build/src/report/phrases.js
var phrases = __webpack_require__(3695);
// EXTERNAL MODULE: ./.build/src/report/terminal.js
var terminal = __webpack_require__(7033);
;// CONCATENATED MODULE: ./.build/src/github/check-run.js
// A check run of our own, which can hold every annotation.







const ANNOTATIONS_A_REQUEST = 50;
/** A tenth of the requests that a repository's workflows share in an hour. */
const MOST_ANNOTATIONS = 5000;
const SUMMARY_BYTES = 65_000;
async function publishCheckRun(client, publication) {
    const { outcome, repository, head, scope, linkTo } = publication;
    const { report } = outcome;
    const findings = report.findings.slice(0, MOST_ANNOTATIONS);
    const left = report.findings.length - findings.length;
    const text = {
        title: (0,phrases/* tallyOfFindings */.SB)(report.summary),
        summary: (0,markdown/* renderMarkdown */.G)(report, SUMMARY_BYTES, linkTo) +
            (left > 0 ? `\nOnly the worst are annotated, which leaves out ${(0,wording/* counted */.h)(left, "finding")}.\n` : ""),
    };
    const outputFrom = (start) => ({
        ...text,
        annotations: findings.slice(start, start + ANNOTATIONS_A_REQUEST).map(checkAnnotationOf),
    });
    // Complete from the start, so that a later failure cannot leave it running for ever.
    const { data } = await client.rest.checks.create({
        ...repository,
        name: (0,reveal/* excerpt */.Kb)(`${product/* PRODUCT */.Ax} report${scope && ` (${(0,terminal/* inert */.tJ)(scope)})`}`, 100),
        head_sha: head,
        status: "completed",
        conclusion: report.passed ? "success" : "failure",
        output: outputFrom(0),
    });
    for (let start = ANNOTATIONS_A_REQUEST; start < findings.length; start += ANNOTATIONS_A_REQUEST) {
        await client.rest.checks.update({ ...repository, check_run_id: data.id, output: outputFrom(start) });
    }
}
function checkAnnotationOf(finding) {
    const { level, title, message, place } = (0,annotations/* annotationOf */.lW)(finding);
    return {
        path: place.file,
        start_line: place.line,
        end_line: place.endLine,
        start_column: place.col,
        end_column: place.endColumn,
        annotation_level: level === "error" ? "failure" : level,
        title,
        message,
    };
}

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 20 modules
var github = __webpack_require__(2270);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(9735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(6856);
;// CONCATENATED MODULE: ./.build/src/github/client.js
// The API client, with GitHub's rules for retrying, and a bound on every wait.



const REQUEST_SECONDS = 30;
/** For all rate limits together. */
const WAITING_SECONDS = 120;
const MOST_WAITS = 5;
const RUN_SECONDS = 300;
const RETRIES = 2;
/** The identity of a workflow's own token. */
const WORKFLOW_LOGIN = "github-actions[bot]";
function connect(token) {
    let waited = 0;
    let waits = 0;
    const mayWait = (seconds) => (waited += seconds) <= WAITING_SECONDS && ++waits <= MOST_WAITS;
    const options = {
        retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
        throttle: { onRateLimit: mayWait, onSecondaryRateLimit: mayWait },
        // Octokit would print what the server says straight into the log.
        log: { debug() { }, info() { }, warn() { }, error() { } },
    };
    return (0,github/* getOctokit */.Q)(token, options, bounded, plugin_throttling_dist_bundle/* throttling */.A, dist_bundle/* retry */.L);
}
/** The innermost plugin, so it sees every attempt. */
function bounded({ hook }) {
    const deadline = Date.now() + RUN_SECONDS * 1000;
    hook.wrap("request", async (request, options) => {
        if (Date.now() > deadline)
            throw Object.assign(new Error(`the API took more than ${RUN_SECONDS} seconds`), { request: {} });
        options.request.signal = AbortSignal.timeout(REQUEST_SECONDS * 1000);
        try {
            return await request(options);
        }
        catch (error) {
            // The throttling plugin obeys retry-after only beside these words, which a response need not have.
            if (isSecondaryLimit(error))
                error.message += " (secondary rate limit)";
            throw error;
        }
    });
}
function isSecondaryLimit({ status, response }) {
    if (status !== 403 && status !== 429)
        return false;
    const { "retry-after": after, "x-ratelimit-remaining": remaining } = response?.headers ?? {};
    return after !== undefined || (status === 429 && remaining !== "0");
}
/** Whether the API has turned down one request, and may still take others. */
function isRefusal(error) {
    const isLimit = isSecondaryLimit(error) || error.response?.headers["x-ratelimit-remaining"] === "0";
    return !isLimit && [403, 404, 410, 422].includes(error.status ?? 0);
}
/** Those that start with `marker` and that this token wrote. Anyone can copy a marker. */
async function ownAmong(client, comments, marker) {
    const marked = comments.filter(({ body }) => body?.startsWith(marker));
    if (marked.length === 0)
        return [];
    // Unlike GET /user, this answers for a workflow's or an app's token too.
    const login = await client.graphql("{ viewer { login } }").then((answer) => answer?.viewer?.login ?? WORKFLOW_LOGIN, () => WORKFLOW_LOGIN);
    return marked.filter(({ user }) => user?.login === login);
}

// EXTERNAL MODULE: ./.build/src/model/json.js
var json = __webpack_require__(3112);
;// CONCATENATED MODULE: ./.build/src/github/comment.js
// One comment on the pull request, kept up to date.




const BODY_BYTES = 65_000;
async function publishComment(client, publication) {
    const { outcome, repository, pullNumber, scope, linkTo } = publication;
    if (pullNumber === undefined)
        return;
    const marker = `<!-- ${product/* PRODUCT */.Ax} report ${(0,json/* digestOf */.ol)(scope).slice(-12)} -->`;
    const body = `${marker}\n\n${(0,markdown/* renderMarkdown */.G)(outcome.report, BODY_BYTES, linkTo)}`;
    const issue = { ...repository, issue_number: pullNumber };
    const comments = await client.paginate(client.rest.issues.listComments, { ...issue, per_page: 100 });
    const [own] = await ownAmong(client, comments, marker);
    if (own && own.body?.trim() !== body.trim())
        await client.rest.issues.updateComment({ ...repository, comment_id: own.id, body });
    else if (!own && needsReading(outcome.report))
        await client.rest.issues.createComment({ ...issue, body });
}
/** A pull request that has nothing to do with the model is left in peace. */
function needsReading({ findings, changes, notices }) {
    return (findings.some(({ inBase }) => !inBase) ||
        (changes?.length ?? 0) > 0 ||
        notices.some(({ code }) => code === "policy-changed" || code === "lock-changed" || code === "base-unavailable"));
}

// EXTERNAL MODULE: ./.build/src/model/collections.js
var collections = __webpack_require__(9489);
// EXTERNAL MODULE: ./.build/src/github/head-lines.js
var head_lines = __webpack_require__(1018);
// EXTERNAL MODULE: ./.build/src/checks/index.js + 21 modules
var checks = __webpack_require__(6341);
// EXTERNAL MODULE: ./.build/src/engine/fix/verify.js + 2 modules
var verify = __webpack_require__(8835);
// EXTERNAL MODULE: ./.build/src/report/markdown/html.js
var html = __webpack_require__(6538);
// EXTERNAL MODULE: ./.build/src/report/markdown/section.js
var section = __webpack_require__(1128);
;// CONCATENATED MODULE: ./.build/src/github/removals.js
// The verified deletions, line by line, as the text of review comments.









const SUGGESTION_MARKER = `<!-- ${product/* PRODUCT */.Ax} suggestion `;
const LONGEST_LINE = 10_000;
const MOST_EXPLAINED = 3;
/** Worst first. A suggestion replaces a whole line, so the findings on one line share it. */
function removalsOf({ report, drafts }) {
    const fixable = report.findings.filter((finding) => finding.fixable && !finding.inBase && finding.line === finding.endLine && drafts.has(finding));
    return [...(0,collections/* groupBy */.$)(fixable, ({ path, line }) => `${line} ${path}`).values()].flatMap((findings) => removalOf(findings, findings.flatMap((finding) => drafts.get(finding) ?? [])) ?? []);
}
function removalOf(findings, drafts) {
    const [{ path, line, column }] = findings;
    const [{ at }] = drafts;
    const start = at.start - column + 1;
    const before = at.source.text.slice(start, start + LONGEST_LINE + 1).split(/\r?\n/, 1)[0] ?? "";
    const spans = (0,verify/* deletionsOf */.Ne)(drafts).map((span) => ({ start: span.start - start, end: span.end - start }));
    if (before.length > LONGEST_LINE || spans.some((span) => span.start < 0 || span.end > before.length))
        return;
    // The line must be quoted as it is, so it is not offered while anything in it is still concealed.
    const after = (0,verify/* withoutSpans */.w1)(before, spans);
    if ((0,checks/* checkConcealment */.AR)(after, "prose").length > 0)
        return undefined;
    const marker = `${SUGGESTION_MARKER}${(0,json/* digestOf */.ol)([path, before]).slice(-16)} -->`;
    const explanations = findings
        .slice(0, MOST_EXPLAINED)
        .flatMap(({ message, decoded }) => [
        (0,html/* paragraph */.FY)((0,reveal/* excerpt */.Kb)(message, 400)),
        decoded && `<p>${phrases/* DECODED_LABEL */.uY}: ${(0,html/* code */.aY)((0,reveal/* excerpt */.Kb)(decoded, 300))}</p>`,
    ]);
    return { path, line, before, marker, body: (0,section/* blocks */.B)(marker, ...explanations, (0,html/* fenced */.OF)("suggestion", after)) };
}

;// CONCATENATED MODULE: ./.build/src/github/suggest.js
// One-click removals. One comment outside the diff would fail the whole review, so each line is looked up first.






const MOST_IN_A_REVIEW = 50;
/** Returns a line for the log. */
async function publishSuggestions(client, publication) {
    const { outcome, repository, pullNumber, head } = publication;
    const removals = removalsOf(outcome);
    if (pullNumber === undefined || removals.length === 0)
        return undefined;
    const pull = { ...repository, pull_number: pullNumber };
    const comments = await client.paginate(client.rest.pulls.listReviewComments, { ...pull, per_page: 100 });
    const own = await ownAmong(client, comments, SUGGESTION_MARKER);
    const made = new collections/* Tally */.F(own.map(({ body }) => (0,head_lines/* linesOf */.Dx)(body)[0]));
    const paths = new Set(removals.map(({ path }) => path));
    const files = await client.paginate(client.rest.pulls.listFiles, { ...pull, per_page: 100 }, ({ data }) => data.filter(({ filename }) => paths.has(filename)));
    const tests = new Map(files.map((file) => [file.filename, diffTestOf(file, publication)]));
    const inDiff = removals.filter((removal) => tests.get(removal.path)?.(removal));
    const fresh = inDiff.filter(({ marker }) => !made.take(marker));
    // GitHub may refuse a file whose diff it does not show, which must not cost the others their review.
    const patched = new Set(files.flatMap(({ filename, patch }) => (patch ? filename : [])));
    let count = 0;
    for (const hasPatch of [true, false]) {
        const batch = fresh.filter(({ path }) => patched.has(path) === hasPatch).slice(0, MOST_IN_A_REVIEW);
        if (batch.length === 0)
            continue;
        await client.rest.pulls.createReview({
            ...pull,
            commit_id: head,
            event: "COMMENT",
            body: `${product/* PRODUCT */.Ax} can remove concealed characters from ${(0,wording/* counted */.h)(batch.length, "line")}.`,
            comments: batch.map(({ path, line, body }) => ({ path, line, side: "RIGHT", body })),
        });
        count += batch.length;
    }
    return (`Suggested ${(0,wording/* counted */.h)(count, "removal")}. Already suggested: ${inDiff.length - fresh.length}. ` +
        `Outside the diff that GitHub lists: ${removals.length - inDiff.length}. Left for the next run: ${fresh.length - count}.`);
}
/** Tests the text too, so that a suggestion never replaces a line that was not the one scanned. */
function diffTestOf(file, { root, head, base }) {
    if (file.patch) {
        const lines = rightSideOf(file.patch);
        return ({ line, before }) => lines.get(line) === before;
    }
    // A large diff comes without its patch. A line that the base lacks is in it for certain.
    if (base === undefined)
        return () => false;
    const old = new Set((0,head_lines/* linesOf */.Dx)((0,head_lines/* textAt */.$6)(root, base, file.previous_filename ?? file.filename)));
    const lines = (0,head_lines/* linesOf */.Dx)((0,head_lines/* textAt */.$6)(root, head, file.filename));
    return ({ line, before }) => lines[line - 1] === before && !old.has(before);
}
/** The lines of the head that a patch shows, by number. */
function rightSideOf(patch) {
    const lines = new Map();
    let number = 0;
    for (const line of patch.split("\n")) {
        if (line.startsWith("@@"))
            number = Number(/\+(\d+)/.exec(line)?.[1]);
        else if (line.startsWith("+") || line.startsWith(" "))
            lines.set(number++, line.slice(1).replace(/\r$/, ""));
    }
    return lines;
}

;// CONCATENATED MODULE: ./.build/src/github/publish.js
// The opt-in features. Loaded only when one is on, since the client is large.






const PUBLISHERS = {
    "check-run": { permission: "checks: write", publish: publishCheckRun },
    comment: { permission: "pull-requests: write", publish: publishComment },
    suggest: { permission: "pull-requests: write", publish: publishSuggestions },
};
/** Never throws: the API has no say in the verdict. */
async function publish(features, token, publication) {
    const notes = [];
    const failed = [];
    const causes = new Set();
    const permissions = new Set();
    let client;
    let isDown = false;
    for (const feature of features) {
        if (isDown) {
            failed.push(feature);
            continue;
        }
        try {
            const note = await PUBLISHERS[feature].publish((client ??= connect(token)), publication);
            if (note)
                notes.push(note);
        }
        catch (error) {
            const { status } = error;
            isDown = !isRefusal(error);
            failed.push(feature);
            causes.add(`${status ?? ""} ${(0,reveal/* excerpt */.Kb)((0,errors/* messageOf */.b)(error).replaceAll(token, "***"), 300)}`.trim());
            if (!isDown && status !== 422)
                permissions.add(`"${PUBLISHERS[feature].permission}"`);
        }
    }
    if (failed.length === 0)
        return { notes };
    const advice = permissions.size > 0
        ? ` The token needs ${[...permissions].join(" and ")}, which those of forks and Dependabot never have.`
        : "";
    return {
        notes,
        failure: `Could not finish ${failed.join(", ")} (${[...causes].join("; ")}).${advice} The annotations, the summary and the verdict stand.`,
    };
}


/***/ })

};
;