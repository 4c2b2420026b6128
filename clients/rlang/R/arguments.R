# Checks a call's arguments and writes its request body.

is_string <- function(x) is.character(x) && length(x) == 1L && !inherits(x, "big_integer")

is_flag <- function(x) is.logical(x) && length(x) == 1L

is_number <- function(x) is.numeric(x) && length(x) == 1L

is_whole <- function(x) {
  (is_number(x) && isTRUE(x == trunc(x))) || (inherits(x, "big_integer") && length(x) == 1L)
}

is_object <- function(x) is.list(x) && !is.null(names(x))

statuses <- c("pending", "success", "failure", "error", "timeout", "cancelled")

is_status <- function(x) is_string(x) && x %in% statuses

# An argument's name settles its type, whichever method takes it.
check_argument <- function(name, value) {
  problem <- switch(name,
    result = NULL,
    limit = ,
    depth = ,
    duration_ms = if (!is_whole(value)) "must be one whole number",
    threshold = if (!is_number(value)) "must be one number",
    success = ,
    success_only = if (!is_flag(value)) "must be TRUE or FALSE",
    status = if (!is_status(value)) paste("must be one of", toString(statuses)),
    metadata = ,
    arguments = ,
    properties = if (!is_object(value) && !identical(value, list())) "must be a named list",
    if (!is_string(value)) "must be one string"
  )
  if (!is.null(problem)) stop_invalid(name, problem)
  if (name == "result") {
    value
  } else if (is.list(value)) {
    if (length(value) == 0L) json_object() else value
  } else {
    unname(value)
  }
}

request_body <- function(required, optional) {
  arguments <- c(required, optional[!vapply(optional, is.null, NA)])
  for (name in names(arguments)) {
    arguments[[name]] <- check_argument(name, arguments[[name]])
  }
  names(arguments) <- as.character(names(arguments))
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
