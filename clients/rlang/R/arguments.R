# Checks a call's arguments and writes its request body.

is_string <- function(x) is.character(x) && length(x) == 1L && !inherits(x, "big_integer")

is_flag <- function(x) is.logical(x) && length(x) == 1L

is_number <- function(x) is.numeric(x) && length(x) == 1L

is_whole <- function(x) {
  (is_number(x) && isTRUE(x == trunc(x))) || (inherits(x, "big_integer") && length(x) == 1L)
}

is_object <- function(x) is.list(x) && !is.null(names(x))

is_status <- function(x) is_string(x) && x %in% statuses

is_time <- function(x) is_string(x) || (inherits(x, "POSIXct") && length(x) == 1L)

message_kinds <- list(role = "text", content = "text", metadata = "object", timestamp = "time")

check_argument <- function(name, kind, value) {
  if (kind == "messages") {
    return(check_messages(name, value))
  }
  problem <- switch(kind,
    any = NULL,
    integer = ,
    long = if (!is_whole(value)) "must be one whole number",
    number = if (!is_number(value)) "must be one number",
    boolean = if (!is_flag(value)) "must be TRUE or FALSE",
    status = if (!is_status(value)) paste("must be one of", toString(statuses)),
    object = if (!is_object(value) && !identical(value, list())) "must be a named list",
    time = if (!is_time(value)) "must be one POSIXct, or ISO 8601 text",
    id = ,
    text = if (!is_string(value)) "must be one string",
    stop("there is no check for the kind ", kind)
  )
  if (!is.null(problem)) stop_invalid(name, problem)
  if (kind == "any") {
    value
  } else if (is.list(value)) {
    if (length(value) == 0L) json_object() else value
  } else {
    unname(value)
  }
}

# `within` precedes a field's name in errors.
check_fields <- function(kinds, required, optional, within = "") {
  fields <- c(required, optional[!vapply(optional, is.null, NA)])
  for (name in names(fields)) {
    fields[[name]] <- check_argument(paste0(within, name), kinds[[name]], fields[[name]])
  }
  names(fields) <- as.character(names(fields))
  fields
}

check_messages <- function(name, messages) {
  if (is.data.frame(messages)) {
    # In such a column, `[[` would not pick a row.
    if (any(lengths(lapply(messages, dim)) > 1L)) {
      stop_invalid(name, "cannot have a column that is a data frame or a matrix; use a list")
    }
    messages <- lapply(seq_len(nrow(messages)), function(row) lapply(messages, `[[`, row))
  }
  if (!is.list(messages) || is_object(messages)) {
    stop_invalid(name, "must be a data frame, or an unnamed list of messages")
  }
  # Places count from 0, as they do in a server's errors.
  unname(Map(check_message, sprintf("%s[%d]", name, seq_along(messages) - 1L), messages))
}

check_message <- function(path, message) {
  known <- names(message_kinds)
  # A misspelt `timestamp` would otherwise give old history the time of the write.
  if (!is_object(message) || !all(names(message) %in% known) || anyDuplicated(names(message))) {
    stop_invalid(path, paste("must be a list with no names but", toString(known), "(once each)"))
  }
  check_fields(
    message_kinds,
    list(role = message[["role"]], content = message[["content"]]),
    list(metadata = message[["metadata"]], timestamp = message[["timestamp"]]),
    paste0(path, ".")
  )
}

request_body <- function(kinds, required, optional) {
  arguments <- check_fields(kinds, required, optional)
  tryCatch(to_json(arguments), error = function(error) {
    # Only a failure pays for writing the arguments one by one, to learn which is at fault.
    for (name in names(arguments)) {
      tryCatch(to_json(arguments[name]), error = function(cause) {
        stop_invalid(name, conditionMessage(cause))
      })
    }
    stop(error)
  })
}
