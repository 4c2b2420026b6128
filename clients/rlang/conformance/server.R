# Serves the bridge protocol through the R client, so that graphtck can judge it.
# Run it in this folder, with MEMORY_ENDPOINT set: Rscript server.R

quit_with <- function(...) {
  message(...)
  quit(status = 2L)
}

endpoint <- Sys.getenv("MEMORY_ENDPOINT")
if (!nzchar(endpoint)) quit_with("Set MEMORY_ENDPOINT to the URL of a memory service.")
port <- Sys.getenv("TCK_BRIDGE_PORT")
port <- if (nzchar(port)) strtoi(port, 10L) else 3001L
if (!port %in% 1:65535) quit_with("TCK_BRIDGE_PORT must be a port number.")

if (!requireNamespace("graphtck.memory", quietly = TRUE)) {
  .libPaths(c(tempdir(), .libPaths()))
  install.packages("..", repos = NULL, type = "source", quiet = TRUE)
}
library(graphtck.memory)

memory <- tryCatch(
  MemoryClient$new(endpoint, api_key = Sys.getenv("MEMORY_API_KEY")),
  memory_error = function(error) quit_with(conditionMessage(error))
)

# The client's public methods have the protocol's parameters, and check their own arguments.
source("routes.R")
routes <- routes_of(memory)
greeting <- list(
  ok = TRUE, protocol_version = protocol_version, name = "graphtck R client",
  version = format(utils::packageVersion("graphtck.memory"))
)

refuse <- function(field, problem) {
  stop(errorCondition(paste0(field, ": ", problem), field = field, class = "memory_invalid_value"))
}

# Callers spell "no arguments" as {}, null, [] or an empty body. A null argument counts as absent.
read_arguments <- function(body, route) {
  given <- if (length(body) > 0L) {
    tryCatch(from_json(body), error = function(error) refuse("body", conditionMessage(error)))
  }
  parameters <- formals(route$call)
  given <- known_fields(given, "body", names(parameters), "", c(route$any_json, route$messages))
  for (name in names(parameters)) {
    if (is.name(parameters[[name]]) && is.null(given[[name]])) refuse(name, "is required")
  }
  for (name in route$messages) {
    given[[name]] <- read_messages(given[[name]], name, route$message_fields)
  }
  given
}

known_fields <- function(given, path, known, within, arrays = NULL) {
  if (length(given) > 0L && is.null(names(given))) refuse(path, "must be an object")
  given <- as.list(given[names(given) %in% known & !vapply(given, is.null, NA)])
  for (name in setdiff(names(given), arrays)) {
    # R code may write list() for an empty object, but in JSON that is an array.
    if (identical(given[[name]], list())) refuse(paste0(within, name), "cannot be an array")
  }
  given
}

read_messages <- function(messages, name, fields) {
  if (!is.list(messages) || !is.null(names(messages))) refuse(name, "must be an array")
  lapply(seq_along(messages), function(at) {
    path <- sprintf("%s[%d]", name, at - 1L)
    known_fields(messages[[at]], path, fields, paste0(path, "."))
  })
}

problem <- function(status, error, code, field = NULL) {
  body <- list(error = error, code = code, field = field)
  list(status = status, body = to_json(Filter(Negate(is.null), body)))
}

failure <- function(error) {
  message <- iconv(conditionMessage(error), "UTF-8", "UTF-8", sub = "byte")
  switch(class(error)[[1L]],
    memory_unsupported = problem(501L, message, "unsupported"),
    memory_server_error = problem(error$status, message, error$code, error$field),
    memory_invalid_value = problem(400L, message, "invalid_input", error$field),
    memory_timeout = problem(504L, message, "timeout"),
    memory_connection_error = problem(503L, message, "unavailable"),
    memory_bad_reply = problem(502L, message, "bad_reply"),
    problem(500L, message, "internal")
  )
}

answer <- function(req) {
  route <- routes[[substring(req$PATH_INFO, 2L)]]
  if (!is.null(req$HTTP_ORIGIN)) {
    # This server holds the key, and any web page can post to loopback.
    problem(403L, "web pages may not call this server", "forbidden")
  } else if (is.null(route)) {
    problem(404L, "no such method", "no_route")
  } else if (req$REQUEST_METHOD != "POST") {
    problem(405L, "use POST", "method_not_allowed")
  } else {
    result <- do.call(route$call, read_arguments(req$rook.input$read(), route))
    switch(route$reply,
      result = list(status = 200L, body = to_json(result)),
      nothing = list(status = 204L),
      deleted = list(status = 200L, body = to_json(list(deleted = result))),
      greeting = list(status = 200L, body = to_json(greeting))
    )
  }
}

bridge <- function(req) {
  reply <- tryCatch(answer(req), error = failure)
  list(
    status = reply$status,
    # On a kept connection, each of httpuv's replies waits some 40 ms for a delayed ACK.
    headers = list(`Content-Type` = "application/json", Connection = "close"),
    body = if (is.null(reply$body)) raw() else charToRaw(reply$body)
  )
}

server <- tryCatch(
  httpuv::startServer("127.0.0.1", port, list(call = bridge)),
  error = function(error) quit_with("Cannot listen on port ", port, ": ", conditionMessage(error))
)
message("Listening on http://127.0.0.1:", port)
httpuv::service(Inf)
