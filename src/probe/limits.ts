// Every limit on a probed server. docs/probe.md states them for users.

/** For the whole conversation, from the first start of the server to its last reply. */
export const DEFAULT_TIMEOUT_SECONDS = 30;
/** Between the first listing and the second, for `list_changed` to arrive. */
export const DEFAULT_WAIT_SECONDS = 1;
export const MAX_MESSAGE_BYTES = 8 * 2 ** 20;
/** Bytes and JSON values that one connection may deliver in all. */
export const MAX_CONNECTION_BYTES = 32 * 2 ** 20;
export const MAX_CONNECTION_VALUES = 2_000_000;
export const MAX_PAGES = 1000;
/** On one connection, however often the server says that a list has changed. */
export const MAX_LISTINGS = 5;
/** Lines kept from the start of the server's standard error, and as many from its end. */
export const MAX_OUTPUT_LINES = 50;
export const MAX_OUTPUT_LINE_LENGTH = 500;
