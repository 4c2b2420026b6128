#' A client for a memory store
#'
#' @description
#' The store's methods are grouped as [ShortTermMemory], [LongTermMemory], [ReasoningMemory] and
#' [QueryMemory]. They return [records], and signal a [memory_error] when they fail. An
#' interrupt (Ctrl-C or Esc) cancels the call in progress.
#'
#' @examples
#' memory <- MemoryClient$new("http://127.0.0.1:8474")
#' \dontrun{
#' memory$short_term$add_message("support-1", "user", "Where is my parcel?")
#' }
#' @importFrom R6 R6Class
#' @export
MemoryClient <- R6Class("MemoryClient",
  cloneable = FALSE,
  public = list(
    #' @field short_term Conversations and their messages: a [ShortTermMemory].
    short_term = NULL,
    #' @field long_term Entities, relationships, preferences and facts: a [LongTermMemory].
    long_term = NULL,
    #' @field reasoning Traces, steps and tool calls: a [ReasoningMemory].
    reasoning = NULL,
    #' @field query Queries over all kinds of record: a [QueryMemory].
    query = NULL,

    #' @description Makes a client. It sends no request.
    #' @param endpoint The server's base URL.
    #' @param api_key Sent as a bearer token.
    #' @param timeout_seconds The time limit of a whole call, retries included.
    #' @param max_retries How often a read is repeated after a passing fault. Writes never are.
    #' @param workspace The workspace that the admin key should reach.
    initialize = function(endpoint, api_key = NULL, timeout_seconds = 30, max_retries = 2,
                          workspace = NULL) {
      private$call <- new_transport(endpoint, api_key, timeout_seconds, max_retries, workspace)
      self$short_term <- ShortTermMemory$new(private$call)
      self$long_term <- LongTermMemory$new(private$call)
      self$reasoning <- ReasoningMemory$new(private$call)
      self$query <- QueryMemory$new(private$call)
    },

    #' @description Checks that the server is ready. Optional, harmless and repeatable.
    #' @returns The server's `protocol_version`, `name` and `version`.
    setup = function() {
      greeting <- private$call("setup", read_greeting)
      if (isFALSE(greeting$ok)) stop_bad_reply("setup reply: ok is false")
      greeting[c("protocol_version", "name", "version")]
    },

    #' @description Tells the server that this client is done. Stored data stays.
    teardown = function() private$call("teardown", NULL),

    #' @description Erases everything in the store, for every client.
    clear_all_data = function() private$call("clear_all_data", NULL)
  ),
  private = list(call = NULL)
)
