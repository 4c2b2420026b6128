# Sends one call over HTTP, with its time limit and its retries.

passing_statuses <- c(429L, 502L, 503L, 504L)
first_pause_seconds <- 0.1
longest_pause_seconds <- 2

# Returns the function through which every method makes its call.
new_transport <- function(endpoint, api_key, timeout_seconds, max_retries, workspace) {
  check_options(endpoint, api_key, timeout_seconds, max_retries)
  endpoint <- sub("/+$", "", endpoint)
  template <- in_workspace(request_template(endpoint, api_key), workspace)

  function(method, read, required = list(), optional = list()) {
    declared <- protocol[[method]]
    body <- charToRaw(request_body(declared$kinds, required, optional))
    request <- template |>
      httr2::req_url(paste0(endpoint, "/", method)) |>
      httr2::req_body_raw(body)
    reply <- send(request, timeout_seconds, if (declared$may_repeat) max_retries else 0L)
    if (is.null(read)) {
      return(invisible())
    }
    path <- paste(method, "reply")
    value <- if (length(reply) > 0L) {
      tryCatch(from_json(reply), error = function(error) {
        stop_bad_reply(path, "cannot be read:", conditionMessage(error))
      })
    }
    read(list(value), path)[[1L]]
  }
}

check_options <- function(endpoint, api_key, timeout_seconds, max_retries) {
  if (!is_string(endpoint) || !has_match("^https?://[^/?#@\\s]+(/[^?#\\s]*)?\\z", endpoint)) {
    stop_invalid("endpoint", "must be an http(s) URL with no user or query")
  }
  if (!is.null(api_key) && !(is_string(api_key) && has_match("^[ -~]*\\z", api_key))) {
    stop_invalid("api_key", "must be printable ASCII")
  }
  if (!is_number(timeout_seconds) || !isTRUE(timeout_seconds > 0)) {
    stop_invalid("timeout_seconds", "must be above 0")
  }
  if (!is_number(max_retries) || !isTRUE(max_retries >= 0)) {
    stop_invalid("max_retries", "must be 0 or more")
  }
}

request_template <- function(endpoint, api_key) {
  request <- httr2::request(endpoint) |>
    httr2::req_user_agent("graphtck.memory") |>
    httr2::req_headers(`Content-Type` = "application/json") |>
    # If a kept connection breaks, curl sends the request again by itself, a write too.
    httr2::req_options(followlocation = FALSE, fresh_connect = TRUE, forbid_reuse = TRUE) |>
    httr2::req_error(is_error = function(response) FALSE)
  if (nzchar(api_key %||% "")) httr2::req_auth_bearer_token(request, api_key) else request
}

in_workspace <- function(request, workspace) {
  if (is.null(workspace)) {
    return(request)
  }
  if (!(is_string(workspace) && has_match("^[!-~]([ -~]*[!-~])?\\z", workspace))) {
    stop_invalid("workspace", "must be printable ASCII, not blank at either end")
  }
  httr2::req_headers(request, `X-Workspace-Id` = workspace)
}

send <- function(request, timeout_seconds, retries) {
  deadline <- now() + timeout_seconds
  pause <- first_pause_seconds
  repeat {
    outcome <- attempt(request, deadline)
    if (is.raw(outcome)) {
      return(outcome)
    }
    if (now() >= deadline && !inherits(outcome, "memory_server_error")) {
      message <- sprintf("%s gave no answer within %g s", request$url, timeout_seconds)
      stop(memory_error(c("memory_timeout", "memory_connection_error"), message))
    }
    may_pass <- is.null(outcome$status) || outcome$status %in% passing_statuses
    if (retries < 1L || !may_pass || now() + pause >= deadline) stop(outcome)
    Sys.sleep(pause)
    pause <- min(2 * pause, longest_pause_seconds)
    retries <- retries - 1L
  }
}

now <- function() unclass(Sys.time())

# Returns the reply's bytes, or the error to signal.
attempt <- function(request, deadline) {
  # The slack makes sure that curl gives up only after the deadline.
  limit_ms <- min(max(1000 * (deadline - now()), 0) + 5, .Machine$integer.max)
  request <- httr2::req_options(request, timeout_ms = ceiling(limit_ms))
  response <- tryCatch(httr2::req_perform(request), httr2_failure = identity)
  if (inherits(response, "httr2_failure")) {
    reason <- conditionMessage(response$parent %||% response)
    message <- paste0("Cannot reach ", request$url, ": ", reason)
    return(memory_error("memory_connection_error", message))
  }
  body <- if (httr2::resp_has_body(response)) httr2::resp_body_raw(response) else raw()
  status <- httr2::resp_status(response)
  if (status < 300L) body else refusal(status, body)
}

refusal <- function(status, body) {
  # Proxies answer in plain text or HTML, which then serves as the message.
  details <- tryCatch(from_json(body), error = function(error) NULL)
  details <- if (is_object(details)) Filter(is_string, details)
  text <- trimws(iconv(list(body[body != as.raw(0L)]), "UTF-8", "UTF-8", sub = "byte"))
  message <- details[["error"]] %||% if (nzchar(text)) text else paste("HTTP", status)
  code <- details[["code"]]
  unsupported <- status == 501L || (status == 404L && (code %||% "no_route") == "no_route")
  class <- c(if (unsupported) "memory_unsupported", "memory_server_error")
  memory_error(class, message, status = status, code = code, field = details[["field"]])
}
