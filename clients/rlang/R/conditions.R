#' Errors that the client signals
#'
#' Every error inherits from `memory_error`, so [tryCatch()] can take them all or one kind.
#'
#' * `memory_invalid_value`: an argument cannot be sent exactly as it is. No request was made.
#'   `$field` names the argument.
#' * `memory_server_error`: the server refused the call or failed. The message is the server's
#'   own; `$status`, `$code` and `$field` say more.
#' * `memory_unsupported`: a `memory_server_error` for a method that the server does not have.
#' * `memory_connection_error`: no answer came. A write may or may not have been stored.
#' * `memory_timeout`: a `memory_connection_error` after `timeout_seconds`.
#' * `memory_bad_reply`: the answer does not fit the protocol, or holds what R cannot.
#'
#' @name memory_error
NULL

memory_error <- function(class, message, ...) {
  errorCondition(message, ..., class = c(class, "memory_error"))
}

stop_invalid <- function(field, problem) {
  stop(memory_error("memory_invalid_value", paste0(field, ": ", problem), field = field))
}

stop_bad_reply <- function(...) {
  stop(memory_error("memory_bad_reply", paste(...)))
}

# Base R has this operator only from 4.4.
`%||%` <- function(x, y) if (is.null(x)) y else x # nolint: object_name_linter.
