# The cases that the tests of all five languages share. They lie outside the package, so
# R CMD check finds them only through MEMORY_FIXTURES.
fixtures <- function() {
  path <- Sys.getenv("MEMORY_FIXTURES", testthat::test_path("../../../fixtures.json"))
  testthat::skip_if_not(file.exists(path), "MEMORY_FIXTURES is not set")
  from_json(readBin(path, "raw", file.size(path)))
}

service <- function(...) {
  testthat::skip_if_not(nzchar(Sys.getenv("MEMORY_ENDPOINT")), "MEMORY_ENDPOINT is not set")
  MemoryClient$new(Sys.getenv("MEMORY_ENDPOINT"), Sys.getenv("MEMORY_API_KEY"), ...)
}

unique_name <- function(label) basename(tempfile(paste0("tck-", label, "-")))

# A client whose server gives these replies in turn, and then repeats the last.
stub <- function(..., env = parent.frame()) {
  replies <- list(...)
  state <- new.env()
  state$requests <- list()
  state$memory <- MemoryClient$new("http://127.0.0.1/base/", max_retries = 1)
  httr2::local_mocked_responses(env = env, function(req) {
    state$requests <- c(state$requests, list(c(req$url, rawToChar(req$body$data))))
    reply <- replies[[min(length(state$requests), length(replies))]]
    if (identical(reply, "drop")) stop(errorCondition("connection reset", class = "httr2_failure"))
    httr2::response(reply$status, body = charToRaw(reply$body))
  })
  state
}

ok <- function(body) list(status = 200L, body = body)
