/** What a call rejects with. A cancelled call rejects with its signal's reason instead. */

/** The root of the client's errors. */
export class MemoryError extends Error {
  override readonly name: string = "MemoryError";
}

/** An argument cannot be sent exactly as it is. No request was made. */
export class InvalidValueError extends MemoryError {
  override readonly name = "InvalidValueError";

  /** @param field The argument, by its name in the protocol. */
  constructor(
    readonly field: string,
    problem: string,
  ) {
    super(`${field}: ${problem}`);
  }
}

/** The server refused the call or failed. `message` is the server's own. */
export class ServerError extends MemoryError {
  override readonly name: string = "ServerError";

  /**
   * @param status The HTTP status.
   * @param code The server's name for the fault, such as `invalid_input` or `unknown_id`.
   * @param field The argument that the server blames.
   */
  constructor(
    message: string,
    readonly status: number,
    readonly code?: string,
    readonly field?: string,
  ) {
    super(message);
  }
}

/** The server does not have this method. */
export class UnsupportedError extends ServerError {
  override readonly name = "UnsupportedError";
}

/** No answer came. A write may or may not have been stored. */
export class ConnectionError extends MemoryError {
  override readonly name: string = "ConnectionError";
}

/** No answer came within `timeoutMs`. */
export class TimeoutError extends ConnectionError {
  override readonly name = "TimeoutError";
}

/** The server answered, but not with what the protocol describes. */
export class BadReplyError extends MemoryError {
  override readonly name = "BadReplyError";
}
